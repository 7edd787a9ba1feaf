/** Moves that lower heaps. A move is written as the heaps that it leaves. */
import type { HasHeaps, Heaps } from './heaps.js';
import type { MoveFormat } from './problem.js';
import { counted, formatAmount, listInWords } from './text.js';

/** "takes 3 stones from heap 1 and 2 from heap 4, and adds 5 stones to heap 2" */
function changesInWords(after: Heaps, { heaps }: HasHeaps): string {
  const clause = (verb: string, preposition: string, sign: bigint): string[] => {
    const changes = heaps
      .map((heap, place) => ({ number: place + 1, stones: sign * (after[place]! - heap) }))
      .filter(({ stones }) => stones > 0n)
      .map(({ number, stones }, index) => {
        const amount = index === 0 ? counted(stones, 'stone') : formatAmount(stones);
        return `${amount} ${preposition} heap ${number}`;
      });
    return changes.length > 0 ? [`${verb} ${listInWords(changes, Infinity)}`] : [];
  };
  return [...clause('takes', 'from', -1n), ...clause('adds', 'to', 1n)].join(', and ') || 'changes no heap';
}

export const NEW_HEAPS: MoveFormat<HasHeaps, Heaps> = {
  read: (output, { heaps }) => heaps.map(() => output.bigint('a heap')),
  write: (heaps) => heaps.join(' '),
  inWords: changesInWords,
};

/** The places (from 0) of the heaps that a move lowers, or why the move is not allowed. */
export function loweredPlaces(before: Heaps, after: Heaps): number[] | string {
  const places: number[] = [];
  for (const [place, heap] of after.entries()) {
    if (heap < 0n) return `heap ${place + 1} is negative`;
    if (heap > before[place]!) return `heap ${place + 1} grows`;
    if (heap < before[place]!) places.push(place);
  }
  return places.length > 0 ? places : 'no stone is taken';
}

/** The place (from 0) of the one heap that a move lowers, or why there is not just one. */
export function loweredPlace(before: Heaps, after: Heaps): number | string {
  const places = loweredPlaces(before, after);
  if (typeof places === 'string') return places;
  return places.length === 1 ? places[0]! : `${places.length} heaps change, but a move may change only one`;
}

/** The moves of Nim. */
export function* nimMoves({ heaps }: HasHeaps): Generator<Heaps> {
  for (const [place, heap] of heaps.entries()) {
    for (let left = 0n; left < heap; left++) yield heaps.with(place, left);
  }
}

export function whyNotNimMove({ heaps }: HasHeaps, after: Heaps): string | undefined {
  const place = loweredPlace(heaps, after);
  return typeof place === 'string' ? place : undefined;
}

/** Every way to lower at least one of the heaps at `places`, or with `each`, all of them. Lazy, and not recursive. */
export function* lowerings(heaps: Heaps, places: readonly number[], { each = false } = {}): Generator<Heaps> {
  const tops = places.map((place) => heaps[place]! - (each ? 1n : 0n));
  if (tops.some((top) => top < 0n)) return;
  const after = [...heaps];
  for (const place of places) after[place] = 0n;
  for (;;) {
    const digit = places.findIndex((place, index) => after[place]! < tops[index]!);
    if (digit >= 0 || each) yield [...after];
    if (digit < 0) return;
    after[places[digit]!]!++;
    for (const place of places.slice(0, digit)) after[place] = 0n;
  }
}
