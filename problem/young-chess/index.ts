import { perCase, perFile, tinyAndFull, type Measure } from '../limits.js';
import type { Problem } from '../problem.js';
import type { Reader } from '../reader.js';
import { shorterLists, smallerNumbers } from '../shrinking.js';
import { boardAhead, CORNER, PIECES, rules, showCell, type Board, type Cell, type YoungChess } from './rules.js';

const MAX_ROWS_READ = 1_000_000;

export const rowCount: Measure<YoungChess> = { label: 'rows', of: ({ board }) => board.length };
export const longestRow: Measure<YoungChess> = { label: 'cells in a row', of: ({ board }) => board[0]! };

function read(input: Reader): YoungChess {
  const piece = input.nextLine('a piece').oneOf(PIECES);
  const count = input.integer('the number of rows', 1, MAX_ROWS_READ);
  input.nextLine('the lengths of the rows');
  const board: number[] = [];
  while (board.length < count) {
    const length = input.integer('the length of a row', 1);
    const above = board.at(-1) ?? length;
    if (length > above) input.fail(`a row may not be longer than the one above it, found ${length} after ${above}`);
    board.push(length);
  }
  return { piece, board, cell: CORNER };
}

/** Fewer rows, then fewer columns at the left or at the right, then one shorter row. */
function* smallerBoards(board: Board): Generator<Board> {
  yield* shorterLists(board);
  const shorter = (length: number): number[] =>
    [...smallerNumbers(BigInt(length))].map(Number).filter((each) => each > 0);
  for (const width of shorter(board[0]!)) {
    yield board.map((length) => length - (board[0]! - width)).filter((length) => length > 0);
    yield board.map((length) => Math.min(length, width));
  }
  for (const [row, length] of board.entries()) {
    for (const width of shorter(length)) if (width >= (board[row + 1] ?? 0)) yield board.with(row, width);
  }
}

export const problem: Problem<YoungChess, Cell> = {
  id: 'young-chess',
  title: 'Young Chess',
  rules,
  caseFormat: {
    noun: 'board',
    read,
    write(position) {
      const board = boardAhead(position);
      return `${position.piece} ${board.length}\n${board.join(' ')}`;
    },
    *shrink({ piece, board }) {
      for (const smaller of smallerBoards(board)) if (smaller.length > 0) yield { piece, board: smaller, cell: CORNER };
    },
    show: ({ piece, board, cell }) => `${piece} on ${showCell(cell)}, rows ${board.join(' ')}`,
  },
  moveFormat: {
    read: (output) => [output.integer('a row'), output.integer('a column')],
    write: (cell) => cell.join(' '),
    name: (cell) => `cell ${showCell(cell)}`,
    ending: 'leaves the piece with no move',
  },
  asks: 'one-best-move',
  size: rowCount,
  subtasks: tinyAndFull<YoungChess>(
    { maxCases: 30, limits: [perCase(rowCount, { min: 1, max: 7 }), perCase(longestRow, { max: 7 })] },
    {
      maxCases: 200,
      limits: [
        perCase(rowCount, { min: 1, max: 2000 }),
        perFile(rowCount, 10_000),
        perCase(longestRow, { max: 10 ** 9 }),
      ],
    },
  ),
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
  legend:
    'A position shows the piece, its cell, and the lengths of the rows. ' +
    'To move, type the row and the column of the cell that the piece goes to.',
  samples: [
    {
      input: '3\nROOK 3\n4 2 1\nKING 3\n3 3 3\nPAWN 2\n3 2\n',
      note: [
        'The rook has no move from $(0, 3)$ or from $(2, 0)$, so either cell wins.',
        'The king loses: the opponent repeats each of your steps, and so makes the last one.',
        'The pawn goes to $(1, 1)$, where it has no move. After $(0, 1)$, the opponent would make the last move.',
      ].join('\n'),
    },
  ],
};
