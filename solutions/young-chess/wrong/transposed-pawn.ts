import { wonBy, type Answer } from '../../../problem/answer.js';
import { DIAGONAL, DOWN, type Cell, type YoungChess } from '../../../problem/young-chess/rules.js';
import { solve as solveRightly } from '../reference.js';
import { lostNeighbours } from '../two-steps.js';

export function solve(position: YoungChess): Answer<Cell> {
  return position.piece === 'PAWN'
    ? wonBy(lostNeighbours(position.board, [DOWN, DIAGONAL])[0])
    : solveRightly(position);
}
