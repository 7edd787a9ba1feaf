import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { MixedRadix } from '../../../problem/mixed-radix-nim/rules.js';
import { zeroingMove } from '../../nim/grundy.js';

export function solve({ heaps }: MixedRadix): Answer<Heaps> {
  return wonBy(zeroingMove(heaps));
}
