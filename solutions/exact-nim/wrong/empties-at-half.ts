import { bySorting, levelLargest, sortedMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ k, heaps }) =>
  bySorting(heaps, (sorted) => (2 * k >= heaps.length ? levelLargest(sorted, k, 0n) : sortedMove(sorted, k)));
