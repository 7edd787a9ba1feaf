import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ShareNim } from '../../../problem/shares.js';
import { solveHeaps } from '../../heap-sums.js';
import { largestTake } from '../grundy.js';

export function solve(position: ShareNim): Answer<Heaps> {
  const value = (heap: bigint): bigint => (heap === 0n ? 0n : heap % (largestTake(position, heap) + 1n));
  return solveHeaps(position.heaps, { value, lower: (heap, target) => heap - value(heap) + target });
}
