import { solveHeaps } from '../../heap-sums.js';
import { largestTake, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const value = (heap: bigint): bigint => (heap === 0n ? 0n : heap % (largestTake(position, heap) + 1n));
  return solveHeaps(position.heaps, { value, lower: (heap, target) => heap - value(heap) + target });
};
