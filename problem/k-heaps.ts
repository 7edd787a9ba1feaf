/** Games in which a move chooses k of the heaps: their input, and the choice. */
import {
  heapCount,
  largestHeap,
  lowerings,
  MAX_HEAP,
  readHeapCount,
  readHeaps,
  shrinkHeaps,
  type Heaps,
} from './heaps.js';
import { perCase, perFile, type Limit } from './limits.js';
import type { CaseFormat } from './problem.js';
import { smallerNumbers } from './shrinking.js';

export interface KHeaps {
  readonly k: number;
  readonly heaps: Heaps;
}

export const kHeapsKey = ({ k, heaps }: KHeaps): string => `${k} ${heaps.join()}`;

/** `n k`, then the heaps. `whyNotAsked` refuses the pairs that a game leaves out. */
export function kHeapsFormat(
  minK: number,
  whyNotAsked?: (count: number, k: number) => string | undefined,
): CaseFormat<KHeaps> {
  return {
    noun: 'position',
    read(input) {
      const count = readHeapCount(input.nextLine('a position'), minK);
      const k = input.integer('k', minK, count);
      const refusal = whyNotAsked?.(count, k);
      if (refusal !== undefined) input.fail(refusal);
      return { k, heaps: readHeaps(input.nextLine('the heaps'), count) };
    },
    write: ({ k, heaps }) => `${heaps.length} ${k}\n${heaps.join(' ')}`,
    *shrink({ k, heaps }) {
      for (const smaller of shrinkHeaps({ k, heaps })) {
        // What goes wrong often depends on k / n, so k falls in step first.
        const inStep = Math.ceil((k * smaller.heaps.length) / heaps.length);
        if (inStep < k) yield { ...smaller, k: inStep };
        yield smaller;
      }
      for (const smaller of smallerNumbers(BigInt(k))) yield { k: Number(smaller), heaps };
    },
  };
}

export function fullKHeapsLimits(minCount: number): Limit<KHeaps>[] {
  return [
    perCase(heapCount, { min: minCount, max: 10_000 }),
    perFile(heapCount, 20_000),
    perCase(largestHeap, { max: MAX_HEAP }),
  ];
}

export const countNonEmpty = (heaps: Heaps): number => heaps.reduce((count, heap) => count + Number(heap > 0n), 0);

/** Every way to lower exactly `count` heaps. Lazy, and not recursive. Requires: count >= 1. */
export function* loweringsOfExactly(heaps: Heaps, count: number): Generator<Heaps> {
  const usable = [...heaps.keys()].filter((place) => heaps[place]! > 0n);
  if (count > usable.length) return;
  const chosen = [...usable.keys()].slice(0, count);
  for (;;) {
    yield* lowerings(
      heaps,
      chosen.map((index) => usable[index]!),
      { each: true },
    );
    const movable = chosen.findLastIndex((index, rank) => index < usable.length - count + rank);
    if (movable < 0) return;
    chosen[movable]!++;
    for (let rank = movable + 1; rank < count; rank++) chosen[rank] = chosen[rank - 1]! + 1;
  }
}
