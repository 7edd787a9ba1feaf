import type { Answer } from '../../../problem/answer.js';
import type { HasHeaps, Heaps } from '../../../problem/heaps.js';
import { solveHeaps } from '../../heap-sums.js';
import { isCold, valuesFrom } from '../grundy.js';

/** The first 88 values do repeat with this period. */
const values = valuesFrom((heap) => isCold(heap % 34n));

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return solveHeaps(heaps, values);
}
