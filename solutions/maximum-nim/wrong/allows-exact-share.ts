import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ShareNim } from '../../../problem/shares.js';
import { solve as solveRightly } from '../grundy.js';

const SCALE = 10n ** 19n;

/** A very slightly larger fraction allows one more kind of move: taking exactly p/q. */
export function solve({ p, q, heaps }: ShareNim): Answer<Heaps> {
  return solveRightly({ p: p * SCALE + 1n, q: q * SCALE, heaps });
}
