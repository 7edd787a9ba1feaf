/** Multiplies in halves, which keeps a product of millions of bits quick. */
export function productOf(values: readonly bigint[], start = 0, end = values.length): bigint {
  if (end - start < 2) return start < end ? values[start]! : 1n;
  const middle = (start + end) >> 1;
  return productOf(values, start, middle) * productOf(values, middle, end);
}
