import { wonBy, type Answer } from '../../problem/answer.js';
import { minOf } from '../../problem/arithmetic.js';
import type { Heaps } from '../../problem/heaps.js';
import type { MixedRadix } from '../../problem/mixed-radix-nim/rules.js';

export interface Column {
  readonly placeValue: bigint;
  readonly radix: bigint;
  /** The heaps' digits added up, modulo the radix. */
  readonly sum: bigint;
}

const digitOf = (heap: bigint, { placeValue, radix }: Column): bigint => (heap / placeValue) % radix;

/** Lowest first. */
export function columnsOf({ radices, heaps }: MixedRadix): Column[] {
  const columns: Column[] = [];
  let placeValue = 1n;
  for (const radix of radices) {
    // Higher digits are multiples of the radix here, so they need not be cut off.
    columns.push({ placeValue, radix, sum: heaps.reduce((sum, heap) => sum + heap / placeValue, 0n) % radix });
    placeValue *= radix;
  }
  return columns;
}

export const valueOf = (columns: readonly Column[]): bigint =>
  columns.reduce((value, { placeValue, sum }) => value + placeValue * sum, 0n);

/** The heap that, in place of this one, makes the sums of these columns 0. */
export function cancelling(heap: bigint, columns: readonly Column[]): bigint {
  return columns.reduce((result, column) => {
    const digit = digitOf(heap, column);
    return result + (((digit + column.radix - column.sum) % column.radix) - digit) * column.placeValue;
  }, heap);
}

/**
 * Cost: O(n · L).
 * Checked against the rules, Grundy values included, in tests/solutions/mixed-radix-nim.test.ts.
 */
export function solve(position: MixedRadix): Answer<Heaps> {
  const columns = columnsOf(position);
  const highest = columns.findLastIndex(({ sum }) => sum !== 0n);
  const column = columns[highest];
  if (!column) return wonBy<Heaps>(undefined);
  let surplus = column.sum;
  const after = position.heaps.map((heap) => {
    const taken = minOf([surplus, digitOf(heap, column)]);
    surplus -= taken;
    return heap - taken * column.placeValue;
  });
  const lowered = after.findIndex((heap, place) => heap < position.heaps[place]!);
  return wonBy(after.with(lowered, cancelling(after[lowered]!, columns.slice(0, highest))));
}
