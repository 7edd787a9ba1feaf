import { solveHeaps } from '../../heap-sums.js';
import type { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ heaps }) =>
  solveHeaps(heaps, { value: (heap) => Number(heap > 0n), lower: () => 0n });
