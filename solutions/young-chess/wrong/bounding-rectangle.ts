import type { Answer } from '../../../problem/answer.js';
import { MOVEMENT, type Cell, type YoungChess } from '../../../problem/young-chess/rules.js';
import { solve as solveRightly } from '../reference.js';

export function solve(position: YoungChess): Answer<Cell> {
  const { piece, board } = position;
  return solveRightly(MOVEMENT[piece].slides ? { ...position, board: board.map(() => board[0]!) } : position);
}
