import { wonBy, type Answer } from '../../problem/answer.js';
import {
  advanced,
  boardAhead,
  CORNER,
  DIAGONAL,
  MOVEMENT,
  rules,
  stepsThatFit,
  type Board,
  type Cell,
  type Piece,
  type YoungChess,
} from '../../problem/young-chess/rules.js';
import { leftmostLostOfKing, lostCellsOfSlider } from './rows.js';
import { lostNeighbours } from './two-steps.js';

function lostNearCorner(piece: Piece, board: Board): Cell[] {
  switch (piece) {
    case 'DOWNRIGHT':
    case 'PAWN':
    case 'KNIGHT':
      return lostNeighbours(board, MOVEMENT[piece].steps);
    case 'KING':
      return leftmostLostOfKing(board);
    case 'BISHOP':
      return [advanced(CORNER, DIAGONAL, stepsThatFit(board, CORNER, DIAGONAL))];
    case 'ROOK':
    case 'QUEEN':
      return lostCellsOfSlider(board, { diagonally: piece === 'QUEEN' });
  }
}

/** Some of the lost cells ahead of the piece. If it can move to any lost cell, it can move to one of these. */
export function lostCells(position: YoungChess): Cell[] {
  return lostNearCorner(position.piece, boardAhead(position)).map((offset) => advanced(position.cell, offset));
}

/** Cost: O(r²). Checked against the rules' oracle in tests/solutions/young-chess.test.ts. */
export function solve(position: YoungChess): Answer<Cell> {
  return wonBy(lostCells(position).find((cell) => rules.whyIllegal(position, cell) === undefined));
}
