import type { Answer } from '../../../problem/answer.js';
import type { HasHeaps, Heaps } from '../../../problem/heaps.js';
import { solveHeaps } from '../../heap-sums.js';
import { heapValues, isCold } from '../grundy.js';

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return solveHeaps(heaps, { ...heapValues, value: (heap) => Number(!isCold(heap)) });
}
