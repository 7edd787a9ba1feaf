import { rowValue, solveRows, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => solveRows(position, (row) => BigInt(rowValue(row) > 0n));
