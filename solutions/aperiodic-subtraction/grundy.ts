import type { Answer } from '../../problem/answer.js';
import { FIBONACCI, TAKES } from '../../problem/aperiodic-subtraction/index.js';
import type { HasHeaps, Heaps } from '../../problem/heaps.js';
import { solveHeaps, type HeapValues } from '../heap-sums.js';

/** Whether the heap is empty, or the smallest term of its greedy Fibonacci sum is one of 2, 5, 13, 34, ... */
export function isCold(heap: bigint): boolean {
  let rest = heap;
  for (let index = FIBONACCI.length - 1; index >= 0; index--) {
    if (FIBONACCI[index]! > rest) continue;
    rest -= FIBONACCI[index]!;
    if (rest === 0n) return index % 2 === 1;
  }
  return true;
}

/** The values 0, 1 and 2, given a test for the heaps of value 0. */
export function valuesFrom(isZero: (heap: bigint) => boolean): HeapValues<number> {
  const value = (heap: bigint): number => (isZero(heap) ? 0 : isZero(heap - 1n) ? 1 : 2);
  return {
    value,
    // One stone is all that is left to try when no larger take works.
    lower: (heap, target) =>
      heap - TAKES.find((take) => take === 1n || (take <= heap && value(heap - take) === target))!,
  };
}

/**
 * Requires: heaps of at most 10^18. Cost: O(log heap) for a value, and its square for a move.
 * Checked against plain mex in tests/solutions/aperiodic-subtraction.test.ts.
 */
export const heapValues = valuesFrom(isCold);

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return solveHeaps(heaps, heapValues);
}
