import { perCase, type Measure, type Subtask } from '../limits.js';
import type { Problem } from '../problem.js';
import type { Reader } from '../reader.js';
import { shorterLists, smallerNumbers } from '../shrinking.js';
import { numberedCells } from '../text.js';
import { rules, tableOf, type Table, type Take } from './rules.js';

const MOST_ROWS = 20;
const LONGEST_ROW = 500;

const sizesOf = ({ rows }: Table): number[] => rows.map((sticks) => sticks.length);

export const rowCount: Measure<Table> = { label: 'rows', of: ({ rows }) => rows.length };
export const longestRow: Measure<Table> = {
  label: 'sticks in the longest row',
  of: (table) => Math.max(...sizesOf(table)),
};
export const sticks: Measure<Table> = {
  label: 'sticks',
  of: (table) => sizesOf(table).reduce((sum, size) => sum + size),
};

function readTable(input: Reader): Table {
  const count = input.nextLine('the number of rows').integer('the number of rows', 1, MOST_ROWS);
  input.nextLine('the sizes of the rows');
  const sizes = Array.from({ length: count }, () => input.integer('the size of a row', 1, LONGEST_ROW));
  return tableOf(sizes, input.nextLine('who starts').integer('who starts', 0, 1) === 1);
}

function* smallerSizes(sizes: readonly number[]): Generator<number[]> {
  yield* shorterLists(sizes);
  for (const [index, size] of sizes.entries()) {
    for (const smaller of smallerNumbers(BigInt(size))) yield sizes.with(index, Number(smaller));
  }
}

function subtask(name: string, points: number, rows: number, row: number, all = rows * row): Subtask<Table> {
  const limits = [
    perCase(rowCount, { min: 1, max: rows }),
    perCase(longestRow, { min: 1, max: row }),
    perCase(sticks, { min: 1, max: all }),
  ];
  return { name, points, maxCases: 1, limits };
}

export const problem: Problem<Table, Take> = {
  id: 'sticks',
  title: 'Sticks',
  rules,
  caseFormat: {
    noun: 'game',
    read: readTable,
    write: (table) => `${table.rows.length}\n${sizesOf(table).join(' ')}\n${Number(table.judgeStarts)}`,
    draw(table) {
      const [numbers] = numberedCells('.'.repeat(Number(longestRow.of(table)))).split('\n');
      const rows = table.rows.map(
        (row, index) => `row ${String(index + 1).padEnd(3)}${numberedCells(row).split('\n')[1]}`,
      );
      return [`       ${numbers}`, ...rows].join('\n');
    },
    *shrink(table) {
      // Only one side can start a given game, and the rules do not know which, so both are offered.
      for (const sizes of smallerSizes(sizesOf(table))) yield* [tableOf(sizes, false), tableOf(sizes, true)];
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
