import type { Answer } from '../../../problem/answer.js';
import type { HasHeaps, Heaps } from '../../../problem/heaps.js';
import { solveHeaps } from '../../heap-sums.js';
import { valuesFrom } from '../grundy.js';

const PHI_SQUARED = (3 + Math.sqrt(5)) / 2;

const values = valuesFrom((heap) => Math.floor(Math.ceil(Number(heap) / PHI_SQUARED) * PHI_SQUARED) === Number(heap));

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return solveHeaps(heaps, values);
}
