import { joins } from '../../problem/amalgamation-nim/index.js';
import { wonBy, type Answer } from '../../problem/answer.js';
import { ascending, xorOf } from '../../problem/arithmetic.js';
import type { HasHeaps, Heaps } from '../../problem/heaps.js';

export const inOrder = (heaps: Heaps): [x: bigint, y: bigint, z: bigint] =>
  heaps.toSorted(ascending) as [bigint, bigint, bigint];

/** Whether the two smaller heaps, x <= y, lose with a third that differs from their XOR in the lowest bit. */
export const isException = (x: bigint, y: bigint): boolean => x >= 2n && (x & y) <= 1n;

export function winningMove(heaps: Heaps, flips: typeof isException): Heaps | undefined {
  const isLost = (after: Heaps): boolean => {
    const [x, y] = inOrder(after);
    return xorOf(after) === (flips(x, y) ? 1n : 0n);
  };
  if (isLost(heaps)) return undefined;
  const xor = xorOf(heaps);
  const takings = heaps.flatMap((heap, place) =>
    [heap ^ xor, heap ^ xor ^ 1n].filter((left) => left < heap).map((left) => heaps.with(place, left)),
  );
  return [...takings, ...joins(heaps)].find(isLost);
}

/**
 * Cost: O(1).
 * Checked against the rules' oracle in tests/solutions/amalgamation-nim.test.ts.
 */
export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return wonBy(winningMove(heaps, isException));
}
