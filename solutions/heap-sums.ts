/** The sum rule for heaps that are games of their own. */
import { wonBy, type Answer } from '../problem/answer.js';
import type { Heaps } from '../problem/heaps.js';
import { listInWords } from '../problem/text.js';
import { describeXor, sumRule } from './sums.js';

export interface HeapValues<Value extends number | bigint> {
  value(heap: bigint): Value;
  /** What a move leaves of the heap to give it the value `target`. Requires: target < value(heap). */
  lower(heap: bigint, target: Value): bigint;
}

export function solveHeaps<Value extends number | bigint>(heaps: Heaps, game: HeapValues<Value>): Answer<Heaps> {
  const choice = sumRule(heaps.map((heap) => game.value(heap)));
  return wonBy(choice && heaps.with(choice.index, game.lower(heaps[choice.index]!, choice.target)));
}

/** "heaps 3 and 6, values 1 ^ 1 = 0" */
export function describeHeaps<Value extends number | bigint>(heaps: Heaps, game: HeapValues<Value>): string {
  const values = heaps.map((heap) => game.value(heap));
  return `${heaps.length === 1 ? 'a heap of' : 'heaps'} ${listInWords(heaps, 3)}, ${describeXor(values)}`;
}
