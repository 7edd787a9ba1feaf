import { hasNoStones, largestInRows, rowsFormat, rowsKey, stonesInRows, type HeapRows } from '../heap-rows.js';
import { countedHeaps, MAX_HEAP, type Heaps } from '../heaps.js';
import { perCase, perFile, type Measure } from '../limits.js';
import type { Rules } from '../rules.js';
import { counted } from '../text.js';
import { usualProblem } from '../usual-problem.js';

export interface SerialMove {
  /** From 1. */
  readonly row: number;
  readonly left: bigint;
}

export const heapsInRows: Measure<HeapRows> = {
  label: 'heaps',
  of: ({ rows }) => rows.reduce((count, row) => count + row.length, 0),
};

/** The place of the heap that may be played, or -1 if the row is used up. */
export const frontOf = (row: Heaps): number => row.findIndex((heap) => heap > 0n);

const rules: Rules<HeapRows, SerialMove> = {
  *moves({ rows }) {
    for (const [index, row] of rows.entries()) {
      const front = row[frontOf(row)] ?? 0n;
      for (let left = 0n; left < front; left++) yield { row: index + 1, left };
    }
  },
  whyIllegal({ rows }, { row, left }) {
    const heaps = rows[row - 1];
    if (heaps === undefined) return `the rows are numbered 1 to ${rows.length}`;
    const front = heaps[frontOf(heaps)];
    if (front === undefined) return `row ${row} has no stone left`;
    if (left < 0n) return 'a heap cannot be negative';
    return left < front ? undefined : `the leftmost non-empty heap of row ${row} holds ${front}, and must be lowered`;
  },
  play({ rows }, { row, left }) {
    const heaps = rows[row - 1]!;
    return { rows: rows.with(row - 1, heaps.with(frontOf(heaps), left)) };
  },
  isOver: hasNoStones,
  key: rowsKey,
};

export const problem = usualProblem<HeapRows, SerialMove>({
  id: 'serial-nim',
  title: 'Serial Nim',
  rules,
  caseFormat: {
    ...rowsFormat('row', countedHeaps()),
    draw: ({ rows }) => rows.map((heaps, index) => `row ${index + 1}:  ${heaps.join(' ')}`).join('\n'),
  },
  moveFormat: {
    read: (output) => ({ row: output.integer('a row'), left: output.bigint('the stones left') }),
    write: ({ row, left }) => `${row} ${left}`,
    name: ({ row, left }) => `leaving ${left} at the front of row ${row}`,
    inWords: ({ row, left }, { rows }) =>
      `takes ${counted(rows[row - 1]!.find((heap) => heap > 0n)! - left, 'stone')} from the front of row ${row}`,
    ending: 'takes the last stone',
  },
  size: largestInRows,
  tiny: {
    maxCases: 30,
    limits: [
      perCase(heapsInRows, { min: 1, max: 6 }),
      perCase(largestInRows, { max: 11 }),
      perCase(stonesInRows, { max: 11 }),
    ],
  },
  full: { maxCases: 1000, limits: [perFile(heapsInRows, 100_000), perCase(largestInRows, { max: MAX_HEAP })] },
  symbols: { heaps: 'K', 'stones in a heap': '0 \\le a_j', 'stones in all': 'S' },
  legend:
    'A position shows the heaps of each row. ' +
    'To move, type the row, and how many stones you leave in its leftmost heap that is not empty.',
  samples: [
    {
      input: '3\n1\n2 1 5\n1\n3 2 1 4\n2\n3 0 3 5\n1 1\n',
      note: [
        'The first position is lost: you must take the single stone, and the opponent takes the other five.',
        'In the second, empty the first heap, so that the opponent must take the single stone.',
        'In the third, lower the 3 to 2. If the opponent empties that heap, lower the 5 to 1.',
        'After either of the other two moves, you can leave only a row with the heaps 1 and 5, which is lost.',
      ].join('\n'),
    },
  ],
});
