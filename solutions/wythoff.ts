/** Wythoff's game: lower one heap, or both by the same amount. */
import { abs, isqrt, minOf } from '../problem/arithmetic.js';
import type { Pair } from '../problem/two-heaps.js';

/** n times the golden ratio, rounded down. The lost pairs are this and n more, in either order. */
export const timesGolden = (n: bigint): bigint => (n + isqrt(5n * n * n)) / 2n;

/** The one heap that makes a lost pair with this one. */
export function wythoffPartner(heap: bigint, golden = timesGolden): bigint {
  const lowerCount = golden(heap + 1n) - (heap + 1n);
  return golden(lowerCount) === heap ? heap + lowerCount : lowerCount;
}

/**
 * The lost pair to move to, or nothing if this one is lost. Cost: five integer square roots.
 * Checked against the recurrence in tests/solutions/wythoff.test.ts.
 */
export function wythoffMove([x, y]: Pair, golden = timesGolden): Pair | undefined {
  const forX = wythoffPartner(x, golden);
  if (forX === y) return undefined;
  if (forX < y) return [x, forX];
  const forY = wythoffPartner(y, golden);
  if (forY < x) return [forY, y];
  const taken = minOf([x, y]) - golden(abs(x - y));
  return [x - taken, y - taken];
}
