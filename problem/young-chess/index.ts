import { perCase, perFile, type Measure } from '../limits.js';
import { count, int, list, oneOf, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { smallerNumbers } from '../shrinking.js';
import { usualProblem } from '../usual-problem.js';
import { boardAhead, CORNER, PIECES, rules, showCell, type Board, type Cell, type YoungChess } from './rules.js';

export const rowCount: Measure<YoungChess> = { label: 'rows', of: ({ board }) => board.length };
export const longestRow: Measure<YoungChess> = { label: 'cells in a row', of: ({ board }) => board[0]! };

/** Fewer columns, at the left or at the right. */
function* narrowerBoards(board: Board): Generator<Board> {
  for (const width of [...smallerNumbers(BigInt(board[0]!))].map(Number).filter((each) => each > 0)) {
    yield board.map((length) => length - (board[0]! - width)).filter((length) => length > 0);
    yield board.map((length) => Math.min(length, width));
  }
}

const shape = rows(
  { piece: oneOf(PIECES), n: count('the number of rows', 1) },
  { board: list('n', int('the length of a row', 1), 'the lengths of the rows') },
);

export const problem = usualProblem<YoungChess, Cell>({
  id: 'young-chess',
  title: 'Young Chess',
  rules,
  caseFormat: shaped(shape, {
    noun: 'board',
    toPosition: (value): YoungChess => ({ ...value, cell: CORNER }),
    toValue: (position) => ({ piece: position.piece, board: boardAhead(position) }),
    whyInvalid({ board }) {
      const row = board.findIndex((length, place) => length > (board[place - 1] ?? length));
      if (row < 0) return undefined;
      const reason = `a row may not be longer than the one above it, found ${board[row]} after ${board[row - 1]}`;
      return { reason, at: ['board', row] };
    },
    *shrink(position) {
      for (const board of narrowerBoards(position.board)) yield { ...position, board };
    },
    show: ({ piece, board, cell }) => `${piece} on ${showCell(cell)}, rows ${board.join(' ')}`,
  }),
  moveFormat: {
    read: (output) => [output.integer('a row'), output.integer('a column')],
    write: (cell) => cell.join(' '),
    name: (cell) => `cell ${showCell(cell)}`,
    inWords: (cell, position) => `moves the piece from ${showCell(position.cell)} to ${showCell(cell)}`,
    ending: 'leaves the piece with no move',
  },
  size: rowCount,
  tiny: { maxCases: 30, limits: [perCase(rowCount, { min: 1, max: 7 }), perCase(longestRow, { max: 7 })] },
  full: {
    maxCases: 200,
    limits: [
      perCase(rowCount, { min: 1, max: 2000 }),
      perFile(rowCount, 10_000),
      perCase(longestRow, { max: 10 ** 9 }),
    ],
  },
  symbols: { rows: 'r', 'cells in a row': '1 \\le a_i' },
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
});
