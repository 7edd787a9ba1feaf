import { wonBy, type Answer } from '../../problem/answer.js';
import { ascending } from '../../problem/arithmetic.js';
import { isTwoOfFive } from '../../problem/exact-nim/index.js';
import type { Heaps } from '../../problem/heaps.js';
import type { KHeaps } from '../../problem/k-heaps.js';
import { fiveHeaps } from './five-heaps.js';

/** Lowers the k largest of the sorted heaps to `floor`, if they are all above it. */
export function levelLargest(sorted: Heaps, k: number, floor: bigint): Heaps | undefined {
  return sorted.at(-k)! > floor ? [...sorted].fill(floor, -k) : undefined;
}

export function sortedMove(sorted: Heaps, k: number): Heaps | undefined {
  if (isTwoOfFive(sorted.length, k)) return fiveHeaps.winningMove(sorted.map(Number))?.map(BigInt);
  return levelLargest(sorted, k, 2 * k === sorted.length ? sorted[0]! : 0n);
}

/** Finds a move among the sorted heaps, and puts each heap back in its place. */
export function bySorting(heaps: Heaps, findMove: (sorted: Heaps) => Heaps | undefined): Answer<Heaps> {
  const places = [...heaps.keys()].sort((one, other) => ascending(heaps[one]!, heaps[other]!));
  const move = findMove(places.map((place) => heaps[place]!));
  const after = [...heaps];
  move?.forEach((heap, rank) => (after[places[rank]!] = heap));
  return wonBy(move && after);
}

/**
 * Requires: 2k >= n, or n = 5 and k = 2. Cost: O(n log n), and the table of five heaps once.
 * Checked against the rules' oracle in tests/solutions/k-heaps.test.ts.
 */
export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  return bySorting(heaps, (sorted) => sortedMove(sorted, k));
}
