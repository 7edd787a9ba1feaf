import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { MixedRadix } from '../../../problem/mixed-radix-nim/rules.js';
import { solve as solveRightly } from '../grundy.js';

export function solve({ radices, heaps }: MixedRadix): Answer<Heaps> {
  return solveRightly({ radices: radices.toReversed(), heaps });
}
