/** Sums whose parts are short lists of heaps, written one part a line. A move is made in one part. */
import { maxOf, sumOf } from './arithmetic.js';
import { smallerHeaps, type Heaps } from './heaps.js';
import type { Measure } from './limits.js';
import type { CaseFormat } from './problem.js';
import type { Reader } from './reader.js';
import { shorterLists } from './shrinking.js';

export interface HeapRows {
  readonly rows: readonly Heaps[];
}

const MAX_ROW_COUNT = 1_000_000;

export const largestInRows: Measure<HeapRows> = {
  label: 'stones in a heap',
  of: ({ rows }) => maxOf(rows.map(maxOf)),
};
export const stonesInRows: Measure<HeapRows> = { label: 'stones in all', of: ({ rows }) => sumOf(rows.map(sumOf)) };

export const rowsKey = ({ rows }: HeapRows): string => rows.join(';');
export const hasNoStones = ({ rows }: HeapRows): boolean => rows.every((row) => row.every((heap) => heap === 0n));

export interface RowFormat {
  /** What a part is called: "board". */
  readonly noun: string;
  read(input: Reader): Heaps;
  write(row: Heaps): string;
  /** Ways to simplify a part other than smaller heaps. */
  shrink?(row: Heaps): Iterable<Heaps>;
}

export function rowsFormat(format: RowFormat): CaseFormat<HeapRows> {
  return {
    noun: 'position',
    read(input) {
      const count = input.nextLine('a position').integer(`the number of ${format.noun}s`, 1, MAX_ROW_COUNT);
      return { rows: Array.from({ length: count }, () => format.read(input.nextLine(`a ${format.noun}`))) };
    },
    write: ({ rows }) => [rows.length, ...rows.map((row) => format.write(row))].join('\n'),
    *shrink({ rows }) {
      for (const fewer of shorterLists(rows)) yield { rows: fewer };
      // A balance between the parts often survives only if all of them shrink together.
      for (const bits of [32n, 16n, 8n, 4n, 2n, 1n]) {
        yield { rows: rows.map((row) => row.map((heap) => heap & ((1n << bits) - 1n))) };
      }
      for (const [index, row] of rows.entries()) {
        for (const simpler of format.shrink?.(row) ?? []) yield { rows: rows.with(index, simpler) };
        for (const smaller of smallerHeaps(row)) yield { rows: rows.with(index, smaller) };
      }
    },
  };
}
