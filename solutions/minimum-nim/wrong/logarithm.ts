import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ShareNim } from '../../../problem/shares.js';
import { solveHeaps } from '../../heap-sums.js';

export function solve({ p, q, heaps }: ShareNim): Answer<Heaps> {
  const base = Number(q) / Number(q - p);
  return solveHeaps<number>(heaps, {
    value: (heap) => (heap === 0n ? 0 : Math.floor(Math.log(Number(heap)) / Math.log(base)) + 1),
    lower: (_, target) => (target === 0 ? 0n : BigInt(Math.ceil(base ** (target - 1)))),
  });
}
