/** Every list of positive numbers with this sum, each at most `largest` and none above the one before. */
export function* partitions(sum: number, maxParts: number, largest = sum): Generator<number[]> {
  if (sum === 0) yield [];
  for (let first = Math.min(sum, largest); first >= 1 && first * maxParts >= sum; first--) {
    for (const rest of partitions(sum - first, maxParts - 1, first)) yield [first, ...rest];
  }
}
