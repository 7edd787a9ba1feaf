/** What `Math` does not do for a bigint. */

export const abs = (value: bigint): bigint => (value < 0n ? -value : value);
export const sumOf = (values: readonly bigint[]): bigint => values.reduce((sum, value) => sum + value, 0n);
export const xorOf = (values: readonly bigint[]): bigint => values.reduce((xor, value) => xor ^ value, 0n);

/** Requires: at least one value. */
export const minOf = (values: readonly bigint[]): bigint =>
  values.reduce((least, value) => (value < least ? value : least));
/** Requires: at least one value. */
export const maxOf = (values: readonly bigint[]): bigint =>
  values.reduce((most, value) => (value > most ? value : most));

export const ascending = (one: bigint, other: bigint): number => (one < other ? -1 : Number(one > other));

export function gcd(one: bigint, other: bigint): bigint {
  while (other !== 0n) [one, other] = [other, one % other];
  return abs(one);
}

/** The largest integer whose square is at most `value`. Requires: value >= 0. */
export function isqrt(value: bigint): bigint {
  if (value < 0n) throw new RangeError(`value must be at least 0, got ${value}`);
  if (value === 0n) return 0n;
  // One step of Newton's method from anywhere lands at or above the root, and from there it only falls.
  const improve = (root: bigint): bigint => (root + value / root) / 2n;
  let root = improve(BigInt(Math.ceil(Math.sqrt(Number(value)))));
  while (root * root > value) root = improve(root);
  return root;
}

/** Multiplies in halves, which keeps a product of millions of bits quick. */
export function productOf(values: readonly bigint[], start = 0, end = values.length): bigint {
  if (end - start < 2) return start < end ? values[start]! : 1n;
  const middle = (start + end) >> 1;
  return productOf(values, start, middle) * productOf(values, middle, end);
}
