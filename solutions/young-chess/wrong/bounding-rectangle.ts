import { MOVEMENT } from '../../../problem/young-chess/rules.js';
import { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const { piece, board } = position;
  return solveRightly(MOVEMENT[piece].slides ? { ...position, board: board.map(() => board[0]!) } : position);
};
