import { wonBy } from '../../../problem/answer.js';
import { winningMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ heaps }) => wonBy(winningMove(heaps, () => false));
