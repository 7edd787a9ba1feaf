/** The position that most games share: a list of heaps. */
import { maxOf, sumOf } from './arithmetic.js';
import { perCase, type Limit, type Measure } from './limits.js';
import type { Reader } from './reader.js';
import { big, count, list, type CountItem, type LineItem } from './shape/games/compose.js';
import { shorterLists, smallerNumbers } from './shrinking.js';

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

export function withHeaps<Position extends HasHeaps>(position: Position, heaps: Heaps): Position {
  return { ...position, heaps };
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
