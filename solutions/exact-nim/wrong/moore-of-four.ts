import { isTwoOfFive } from '../../../problem/exact-nim/index.js';
import { balancingMove } from '../../moore-nim/reference.js';
import { bySorting, levelLargest, sortedMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ k, heaps }) => {
  return bySorting(heaps, (sorted) => {
    if (!isTwoOfFive(sorted.length, k)) return sortedMove(sorted, k);
    return balancingMove(sorted.slice(0, 4), 3) && (sortedMove(sorted, k) ?? levelLargest(sorted, k, 0n));
  });
};
