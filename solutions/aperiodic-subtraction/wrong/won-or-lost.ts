import { solveHeaps } from '../../heap-sums.js';
import { heapValues, isCold, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ heaps }) =>
  solveHeaps(heaps, { ...heapValues, value: (heap) => Number(!isCold(heap)) });
