import { wonBy } from '../../../problem/answer.js';
import { winningMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ heaps }) => wonBy(winningMove(heaps, (x, y) => x >= 2n && (x & y) === 0n));
