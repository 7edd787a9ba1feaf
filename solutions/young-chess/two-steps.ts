/** The pieces that have just two steps: DOWNRIGHT, PAWN and KNIGHT. */
import {
  advanced,
  CORNER,
  isOnBoard,
  stepsThatFit,
  type Board,
  type Cell,
  type PieceStep,
} from '../../problem/young-chess/rules.js';

/** Taking both steps keeps the outcome. This is the cell where that ends, and how often each step fits from there. Cost: O(r). */
export function endgame(board: Board, cell: Cell, steps: readonly PieceStep[]): { last: Cell; counts: number[] } {
  const both = advanced(steps[0]!, steps[1]!);
  const last = advanced(cell, both, stepsThatFit(board, cell, both));
  return { last, counts: steps.map((step) => stepsThatFit(board, last, step)) };
}

/** The lost cells one step from the corner. */
export function lostNeighbours(board: Board, steps: readonly PieceStep[]): Cell[] {
  return steps
    .map((step) => advanced(CORNER, step))
    .filter((cell) => isOnBoard(board, cell) && endgame(board, cell, steps).counts.every((count) => count % 2 === 0));
}
