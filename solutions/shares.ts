/** The step on which both Maximum Nim and Minimum Nim rest. No product passes 64 bits, which makes a bigint far quicker. */
import type { Share } from '../problem/shares.js';

/** What is left of a heap when its share, rounded up, is taken: floor(heap * (q - p) / q). */
export function withoutShare({ p, q }: Share, heap: bigint): bigint {
  return (heap / q) * (q - p) + ((heap % q) * (q - p)) / q;
}

/** The smallest heap, not empty, that `withoutShare` takes to `rest`. */
export function withShare({ p, q }: Share, rest: bigint): bigint {
  const kept = q - p;
  return rest === 0n ? 1n : (rest / kept) * q + ((rest % kept) * q + kept - 1n) / kept;
}
