import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ScoringNim } from '../../../problem/scoring-nim/index.js';
import { maxOf } from '../../../problem/arithmetic.js';
import { bestOf } from '../reference.js';

export function solve({ bonus, heaps }: ScoringNim): Answer<Heaps> {
  const greedy = (left: Heaps): Answer<Heaps> => bestOf(left, [left.with(left.indexOf(maxOf(left)), 0n)], marginOf);
  const marginOf = (left: Heaps): bigint => (maxOf(left) === 0n ? -bonus : (greedy(left).outcome as bigint));
  return greedy(heaps);
}
