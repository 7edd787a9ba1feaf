/** Games on two heaps. Their moves are printed as the new `x y`, by `NEW_HEAPS`. */
import type { Heaps } from './heaps.js';

export type Pair = readonly [x: bigint, y: bigint];

/** Requires: two heaps. */
export const pairOf = (heaps: Heaps): Pair => heaps as Pair;

export const showPair = (heaps: Heaps): string => `(${heaps.join(', ')})`;

export const isSamePair = (one: Heaps, other: Heaps): boolean => one[0] === other[0] && one[1] === other[1];

export function takenBetween(before: Heaps, after: Heaps): Pair {
  return [before[0]! - after[0]!, before[1]! - after[1]!];
}
