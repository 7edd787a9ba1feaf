import type { Rules } from '../rules.js';

/** One character a cell: `.` or `X`. */
export type Board = string;
/** Counted from 1, as in the output. */
export type Cell = number;

export const rules: Rules<Board, Cell> = {
  *moves(board) {
    if (board.includes('XXX')) return;
    for (let cell = 1; cell <= board.length; cell++) {
      if (board[cell - 1] === '.') yield cell;
    }
  },
  whyIllegal(board, cell) {
    if (board.includes('XXX')) return 'the game is over';
    if (cell < 1 || cell > board.length) return `the cells are numbered 1 to ${board.length}`;
    return board[cell - 1] === 'X' ? 'it already holds an X' : undefined;
  },
  play: (board, cell) => `${board.slice(0, cell - 1)}X${board.slice(cell)}`,
  isOver: (board) => board.includes('XXX'),
  key: (board) => board,
};
