import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ShareNim } from '../../../problem/shares.js';
import { solveHeaps } from '../../heap-sums.js';

export function solve({ heaps }: ShareNim): Answer<Heaps> {
  return solveHeaps(heaps, { value: (heap) => Number(heap > 0n), lower: () => 0n });
}
