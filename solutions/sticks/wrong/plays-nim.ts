import type { solve as solveRightly } from '../grundy.js';
import { solveByValues } from './by-values.js';

export const solve: typeof solveRightly = (table) => solveByValues(table, (length) => length);
