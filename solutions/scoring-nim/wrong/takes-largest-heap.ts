import type { Answer } from '../../../problem/answer.js';
import { maxOf } from '../../../problem/arithmetic.js';
import type { Heaps } from '../../../problem/heaps.js';
import { bestOf, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ bonus, heaps }) => {
  const greedy = (left: Heaps): Answer<Heaps> => bestOf(left, [left.with(left.indexOf(maxOf(left)), 0n)], marginOf);
  const marginOf = (left: Heaps): bigint => (maxOf(left) === 0n ? -bonus : (greedy(left).outcome as bigint));
  return greedy(heaps);
};
