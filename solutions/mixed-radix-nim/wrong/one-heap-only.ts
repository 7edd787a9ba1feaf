import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { MixedRadix } from '../../../problem/mixed-radix-nim/rules.js';
import { cancelling, columnsOf } from '../grundy.js';

export function solve(position: MixedRadix): Answer<Heaps> {
  const { heaps } = position;
  const columns = columnsOf(position).filter(({ sum }) => sum !== 0n);
  const place = heaps.findIndex((heap) => cancelling(heap, columns) < heap);
  return wonBy(place < 0 ? undefined : heaps.with(place, cancelling(heaps[place]!, columns)));
}
