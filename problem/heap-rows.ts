/** Sums whose parts are short lists of heaps, written one part a line. A move is made in one part. */
import { maxOf, sumOf } from './arithmetic.js';
import type { Heaps } from './heaps.js';
import type { Measure } from './limits.js';
import type { CaseFormat } from './problem.js';
import { shaped } from './shape/games/shaped.js';
import { count, repeat, rows, type CountItem, type LineItem } from './shape/games/compose.js';

export interface HeapRows {
  readonly rows: readonly Heaps[];
}

export const largestInRows: Measure<HeapRows> = {
  label: 'stones in a heap',
  of: ({ rows }) => maxOf(rows.map(maxOf)),
};
export const stonesInRows: Measure<HeapRows> = { label: 'stones in all', of: ({ rows }) => sumOf(rows.map(sumOf)) };

export const rowsKey = ({ rows }: HeapRows): string => rows.join(';');
export const hasNoStones = ({ rows }: HeapRows): boolean => rows.every((row) => row.every((heap) => heap === 0n));

/** `noun` is what a part is called: "board". `line` is the line of one part. */
export function rowsFormat(noun: string, line: { n?: CountItem; heaps: LineItem<Heaps> }): CaseFormat<HeapRows> {
  return shaped(rows({ m: count(`the number of ${noun}s`, 1) }, repeat('m', `a ${noun}`, line)), {
    toPosition: ({ heaps }): HeapRows => ({ rows: heaps }),
    toValue: (position) => ({ heaps: position.rows }),
  });
}
