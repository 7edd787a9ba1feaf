import { wonBy } from '../../../problem/answer.js';
import { lowestBit } from '../losses.js';
import { winningMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ heaps }) =>
  wonBy(winningMove(heaps, (after) => new Set(after.map(lowestBit)).size === 1));
