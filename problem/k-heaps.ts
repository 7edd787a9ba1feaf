/** Games in which a move chooses k of the heaps: their input, and the choice. */
import { lowerings } from './heap-moves.js';
import { heapCount, largestHeap, MAX_HEAP, type Heaps } from './heaps.js';
import { perCase, perFile, type Limit } from './limits.js';
import { shaped, type ShapedFormat } from './shape/games/shaped.js';
import { big, count, int, list, rows } from './shape/games/compose.js';
import { shorterLists } from './shrinking.js';

export interface KHeaps {
  readonly k: number;
  readonly heaps: Heaps;
}

export const kHeapsKey = ({ k, heaps }: KHeaps): string => `${k} ${heaps.join()}`;

/** `n k`, then the heaps. `whyNotAsked` refuses the pairs that a game leaves out. */
export function kHeapsFormat(
  minK: number,
  whyNotAsked?: (count: number, k: number) => string | undefined,
): ShapedFormat<KHeaps> {
  const shape = rows(
    { n: count('the number of heaps', minK), k: int('k', minK, 'n') },
    { heaps: list('n', big('a heap', 0)) },
  );
  return shaped(shape, {
    whyInvalid({ k, heaps }) {
      const reason = whyNotAsked?.(heaps.length, k);
      return reason === undefined ? undefined : { reason, at: ['k'] };
    },
    *shrink({ k, heaps }) {
      // What goes wrong often depends on k / n, so k falls in step.
      for (const fewer of shorterLists(heaps)) yield { k: Math.ceil((k * fewer.length) / heaps.length), heaps: fewer };
    },
  });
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
