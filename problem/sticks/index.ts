import { perCase, type Measure, type Subtask } from '../limits.js';
import type { Problem } from '../problem.js';
import { count, int, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { numberedCells } from '../text.js';
import { rules, tableOf, type SticksTable, type Take } from './rules.js';

const MOST_ROWS = 20;
const LONGEST_ROW = 500;

const sizesOf = ({ rows }: SticksTable): number[] => rows.map((sticks) => sticks.length);

export const rowCount: Measure<SticksTable> = { label: 'rows', of: ({ rows }) => rows.length };
export const longestRow: Measure<SticksTable> = {
  label: 'sticks in the longest row',
  of: (table) => Math.max(...sizesOf(table)),
};
export const sticks: Measure<SticksTable> = {
  label: 'sticks',
  of: (table) => sizesOf(table).reduce((sum, size) => sum + size),
};

const shape = rows(
  { n: count('the number of rows', 1, MOST_ROWS) },
  { sizes: list('n', int('the size of a row', 1, LONGEST_ROW), 'the sizes of the rows') },
  { starter: int('who starts', 0, 1) },
);
const format = shaped(shape, {
  noun: 'game',
  toPosition: ({ sizes, starter }) => tableOf(sizes, starter === 1),
  toValue: (table) => ({ sizes: sizesOf(table), starter: Number(table.judgeStarts) }),
});

function subtask(name: string, points: number, rows: number, row: number, all = rows * row): Subtask<SticksTable> {
  const limits = [
    perCase(rowCount, { min: 1, max: rows }),
    perCase(longestRow, { min: 1, max: row }),
    perCase(sticks, { min: 1, max: all }),
  ];
  return { name, points, maxCases: 1, limits };
}

export const problem: Problem<SticksTable, Take> = {
  id: 'sticks',
  title: 'Sticks',
  rules,
  caseFormat: {
    ...format,
    draw(table) {
      const [numbers] = numberedCells('.'.repeat(Number(longestRow.of(table)))).split('\n');
      const rows = table.rows.map(
        (row, index) => `row ${String(index + 1).padEnd(3)}${numberedCells(row).split('\n')[1]}`,
      );
      return [`       ${numbers}`, ...rows].join('\n');
    },
    *shrink(table) {
      // Only one side can start a given game, and the rules do not know which, so both are offered.
      for (const smaller of format.shrink(table))
        yield* [false, true].map((judgeStarts) => ({ ...smaller, judgeStarts }));
    },
    show: ({ rows }) => rows.map((row) => row.replace(/\|{13,}/g, (run) => `[${run.length} sticks]`)).join(' / '),
  },
  moveFormat: {
    read: (output) => ({
      row: output.integer('a row'),
      first: output.integer('the first stick'),
      last: output.integer('the last stick'),
    }),
    write: ({ row, first, last }) => `${row} ${first} ${last}`,
    inWords: ({ row, first, last }) =>
      `takes ${first === last ? `stick ${first}` : `sticks ${first} to ${last}`} from row ${row}`,
    ending: 'takes the last stick',
  },
  asks: 'play',
  judgeStarts: (table) => table.judgeStarts,
  size: sticks,
  subtasks: [subtask('tiny', 20, 10, 10, 10), subtask('ceoi', 50, 10, 10), subtask('full', 30, MOST_ROWS, LONGEST_ROW)],
  standardSubtask: 'ceoi',
  symbols: { rows: 'n', 'sticks in the longest row': 'a_i', sticks: 'a_1 + \\cdots + a_n' },
  timeLimitSeconds: 3,
  memoryLimitMiB: 256,
  legend: 'To move, type the row, then the first and the last stick that you take.',
  samples: [
    {
      input: '2\n1 3\n0\n',
      note: 'Your first move leaves one stick in each row. The judge takes one of them, and you take the last.',
    },
  ],
};
