import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ShareNim } from '../../../problem/shares.js';
import { solveHeaps } from '../../heap-sums.js';
import { minimumValues } from '../grundy.js';

export function solve(position: ShareNim): Answer<Heaps> {
  const values = minimumValues(position, ({ p, q }, heap) => heap - ((heap * p) / q || 1n));
  return solveHeaps(position.heaps, values);
}
