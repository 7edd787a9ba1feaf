/** The shape that most games share: a list of heaps, and a move printed as the new heaps. */
import { maxOf, sumOf } from './arithmetic.js';
import { perCase, type Limit, type Measure } from './limits.js';
import type { MoveFormat } from './problem.js';
import type { Reader } from './reader.js';
import { big, count, list, type CountItem, type LineItem } from './shape/games/compose.js';
import { shorterLists, smallerNumbers } from './shrinking.js';
import { counted, formatAmount, listInWords } from './text.js';

export type Heaps = readonly bigint[];

export interface HasHeaps {
  readonly heaps: Heaps;
}

export const MAX_HEAP = 10n ** 18n;
const MAX_HEAP_COUNT = 1_000_000;
const DRAWN_COLUMNS = 76;

export const heapCount: Measure<HasHeaps> = { label: 'heaps', of: ({ heaps }) => heaps.length };
export const largestHeap: Measure<HasHeaps> = { label: 'stones in a heap', of: ({ heaps }) => maxOf(heaps) };
export const allStones: Measure<HasHeaps> = { label: 'stones in all', of: ({ heaps }) => sumOf(heaps) };

/** The usual letters of a statement, for the three measures above. */
export const HEAP_SYMBOLS = {
  [heapCount.label]: 'n',
  [largestHeap.label]: '0 \\le a_i',
  [allStones.label]: 'a_1 + \\cdots + a_n',
};

/** The limits of a subtask that backtracking passes: so many heaps at most, and so many stones in all. */
export function fewStones({ heaps, stones }: { heaps: number; stones: number }): Limit<HasHeaps>[] {
  return [
    perCase(heapCount, { min: 1, max: heaps }),
    perCase(largestHeap, { max: stones }),
    perCase(allStones, { max: stones }),
  ];
}

export const isEmpty = ({ heaps }: HasHeaps): boolean => heaps.every((heap) => heap === 0n);

/** For a line of a shape: the number of heaps, then the heaps. */
export function countedHeaps(most = MAX_HEAP_COUNT): { n: CountItem; heaps: LineItem<Heaps> } {
  return { n: count('the number of heaps', 1, most), heaps: list('n', big('a heap', 0)) };
}

export function readHeapCount(input: Reader, min = 1, max = MAX_HEAP_COUNT): number {
  return input.integer('the number of heaps', min, max);
}

export function readHeaps(input: Reader, count: number, min = 0n): bigint[] {
  return Array.from({ length: count }, () => input.bigint('a heap', min));
}

/** For a drill: each heap under its number, in blocks that fit a terminal. */
export function drawHeaps(heaps: readonly (bigint | number)[], place = 'heap', content = 'stones'): string {
  const labelWidth = Math.max(place.length, content.length);
  const width = Math.max(...[heaps.length, ...heaps].map((amount) => String(amount).length));
  const line = (label: string, cells: readonly (bigint | number)[]): string =>
    [label.padEnd(labelWidth), ...cells.map((cell) => String(cell).padStart(width))].join('  ');
  const numbers = heaps.map((_, index) => index + 1);
  const perBlock = Math.max(1, Math.floor((DRAWN_COLUMNS - labelWidth) / (width + 2)));
  const blocks: string[] = [];
  for (let first = 0; first < heaps.length; first += perBlock) {
    const end = first + perBlock;
    blocks.push(`${line(place, numbers.slice(first, end))}\n${line(content, heaps.slice(first, end))}`);
  }
  return blocks.join('\n\n');
}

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

export function withHeaps<Position extends HasHeaps>(position: Position, heaps: Heaps): Position {
  return { ...position, heaps };
}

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

/** Smaller heaps: all at once, which often keeps a pattern among them, then one at a time. */
export function* smallerHeaps(heaps: Heaps): Generator<Heaps> {
  for (const bits of [32n, 16n, 8n, 4n, 2n, 1n]) {
    yield heaps.map((heap) => heap >> bits);
    yield heaps.map((heap) => heap & ((1n << bits) - 1n));
  }
  for (const [place, heap] of heaps.entries()) {
    for (const smaller of smallerNumbers(heap)) yield heaps.with(place, smaller);
  }
}

/** Fewer heaps, then smaller ones. */
export function* shrinkHeaps<Position extends HasHeaps>(position: Position): Generator<Position> {
  for (const heaps of shorterLists(position.heaps)) yield withHeaps(position, heaps);
  for (const heaps of smallerHeaps(position.heaps)) yield withHeaps(position, heaps);
}
