import { maxOf } from '../arithmetic.js';
import { hasNoStones, largestInRows, rowsFormat, rowsKey, stonesInRows, type HeapRows } from '../heap-rows.js';
import { loweredPlaces, lowerings } from '../heap-moves.js';
import { MAX_HEAP, type Heaps } from '../heaps.js';
import { perCase, perFile, type Measure } from '../limits.js';
import type { Rules } from '../rules.js';
import { big, list } from '../shape/games/compose.js';
import { usualProblem } from '../usual-problem.js';

export interface BoardMove {
  /** From 1. */
  readonly board: number;
  /** The new a, b and c. */
  readonly heaps: Heaps;
}

export const MAX_ORDINARY = 127;

export const boardCount: Measure<HeapRows> = { label: 'boards', of: ({ rows }) => rows.length };
const largestOrdinary: Measure<HeapRows> = {
  label: 'stones in an ordinary heap',
  of: ({ rows }) => maxOf(rows.map((board) => maxOf(board.slice(1)))),
};

/** The places of the heaps that one move may lower together. */
const CHOICES = [[0, 1], [0, 2], [0], [1], [2]];

const rules: Rules<HeapRows, BoardMove> = {
  *moves({ rows }) {
    for (const [index, board] of rows.entries()) {
      for (const places of CHOICES) {
        for (const heaps of lowerings(board, places, { each: true })) yield { board: index + 1, heaps };
      }
    }
  },
  whyIllegal({ rows }, { board, heaps }) {
    const before = rows[board - 1];
    if (before === undefined) return `the boards are numbered 1 to ${rows.length}`;
    const places = loweredPlaces(before, heaps);
    if (typeof places === 'string') return `on board ${board}, ${places}`;
    return places.includes(1) && places.includes(2) ? 'it lowers both ordinary heaps' : undefined;
  },
  play: ({ rows }, { board, heaps }) => ({ rows: rows.with(board - 1, heaps) }),
  isOver: hasNoStones,
  key: rowsKey,
};

export const problem = usualProblem<HeapRows, BoardMove>({
  id: 'auxiliary-nim',
  title: 'Auxiliary Nim',
  rules,
  caseFormat: rowsFormat('board', { heaps: list(3, big('a heap', 0)) }),
  moveFormat: {
    read: (output) => ({
      board: output.integer('a board'),
      heaps: ['a', 'b', 'c'].map((name) => output.bigint(`the heap ${name}`)),
    }),
    write: ({ board, heaps }) => `${board} ${heaps.join(' ')}`,
    name: ({ board, heaps }) => `turning board ${board} into (${heaps.join(', ')})`,
    inWords: ({ board, heaps }, { rows }) =>
      `turns board ${board} from (${rows[board - 1]!.join(', ')}) into (${heaps.join(', ')})`,
    ending: 'takes the last stone',
  },
  size: largestInRows,
  tiny: {
    maxCases: 20,
    limits: [
      perCase(boardCount, { min: 1, max: 2 }),
      perCase(largestInRows, { max: 8 }),
      perCase(stonesInRows, { max: 8 }),
    ],
  },
  full: {
    maxCases: 1000,
    limits: [
      perFile(boardCount, 100_000),
      perCase(largestInRows, { max: MAX_HEAP }),
      perCase(largestOrdinary, { max: MAX_ORDINARY }),
    ],
  },
  symbols: {
    [boardCount.label]: '1 \\le m',
    [largestInRows.label]: '0 \\le a, b, c',
    [largestOrdinary.label]: '0 \\le b, c',
    [stonesInRows.label]: '\\sum (a + b + c)',
  },
  timeLimitSeconds: 3,
  legend:
    'A position shows $m$, then $a$, $b$ and $c$ for each board. ' +
    'To move, type the number of a board (the first is 1), and its three heaps as your move leaves them.',
  samples: [
    {
      input: '3\n1\n0 4 4\n1\n2 1 3\n2\n1 1 0\n1 0 0\n',
      note: [
        'The first position is lost: the opponent copies each of your moves on the other ordinary heap.',
        'In the second, empty the auxiliary heap and make the ordinary heaps equal, in one move.',
        'In the third, leave one stone on each board. The opponent takes one of them, and you take the other.',
      ].join('\n'),
    },
  ],
});
