import { wonBy } from '../../../problem/answer.js';
import { zeroingMove } from '../../nim/grundy.js';
import type { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ heaps }) => wonBy(zeroingMove(heaps));
