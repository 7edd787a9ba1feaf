import type { Rules } from '../rules.js';

/** The lengths of the rows, from the top. They never grow. */
export type Board = readonly number[];
export type Cell = readonly [row: number, column: number];
export type PieceStep = readonly [down: number, right: number];

export const PIECES = ['DOWNRIGHT', 'PAWN', 'KNIGHT', 'KING', 'BISHOP', 'ROOK', 'QUEEN'] as const;
export type Piece = (typeof PIECES)[number];

export interface YoungChess {
  readonly piece: Piece;
  readonly board: Board;
  readonly cell: Cell;
}

export const CORNER: Cell = [0, 0];
const RIGHT: PieceStep = [0, 1];
export const DOWN: PieceStep = [1, 0];
export const DIAGONAL: PieceStep = [1, 1];

/** A piece that slides may take any positive multiple of a step. */
export const MOVEMENT: Readonly<Record<Piece, { readonly steps: readonly PieceStep[]; readonly slides: boolean }>> = {
  DOWNRIGHT: { steps: [RIGHT, DOWN], slides: false },
  PAWN: { steps: [RIGHT, DIAGONAL], slides: false },
  KNIGHT: {
    steps: [
      [1, 2],
      [2, 1],
    ],
    slides: false,
  },
  KING: { steps: [RIGHT, DOWN, DIAGONAL], slides: false },
  BISHOP: { steps: [DIAGONAL], slides: true },
  ROOK: { steps: [RIGHT, DOWN], slides: true },
  QUEEN: { steps: [RIGHT, DOWN, DIAGONAL], slides: true },
};

export const showCell = ([row, column]: Cell): string => `(${row}, ${column})`;

export const isOnBoard = (board: Board, [row, column]: Cell): boolean => column >= 0 && column < (board[row] ?? 0);

export function advanced([row, column]: Cell, [down, right]: PieceStep, times = 1): Cell {
  return [row + times * down, column + times * right];
}

/** How many times in a row a step stays on the board. Requires: the cell is on it. */
export function stepsThatFit(board: Board, cell: Cell, step: PieceStep): number {
  if (step[0] === 0) return Math.floor((board[cell[0]]! - 1 - cell[1]) / step[1]);
  let count = 0;
  while (isOnBoard(board, advanced(cell, step, count + 1))) count++;
  return count;
}

/** All that the piece can still reach is a board of its own, with the piece in its corner. */
export function boardAhead({ board, cell: [row, column] }: YoungChess): Board {
  return board
    .slice(row)
    .map((length) => length - column)
    .filter((length) => length > 0);
}

export const rules: Rules<YoungChess, Cell> = {
  *moves({ piece, board, cell }) {
    const { steps, slides } = MOVEMENT[piece];
    for (const step of steps) {
      const longest = slides ? stepsThatFit(board, cell, step) : Number(isOnBoard(board, advanced(cell, step)));
      // Longest first, which keeps a search shallow.
      for (let times = longest; times > 0; times--) yield advanced(cell, step, times);
    }
  },
  whyIllegal({ piece, board, cell }, target) {
    if (!isOnBoard(board, target)) return `${showCell(target)} is not on the board`;
    const { steps, slides } = MOVEMENT[piece];
    const [down, right] = [target[0] - cell[0], target[1] - cell[1]];
    const times = slides ? Math.max(down, right, 1) : 1;
    if (steps.some((step) => step[0] * times === down && step[1] * times === right)) return undefined;
    return `the ${piece} cannot go from ${showCell(cell)} to ${showCell(target)}`;
  },
  play: (position, cell) => ({ ...position, cell }),
  isOver: ({ piece, board, cell }) => !MOVEMENT[piece].steps.some((step) => isOnBoard(board, advanced(cell, step))),
  key: ({ piece, board, cell }) => `${piece} ${cell.join()} ${board.join()}`,
};
