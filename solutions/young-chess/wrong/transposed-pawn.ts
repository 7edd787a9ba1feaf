import { wonBy } from '../../../problem/answer.js';
import { DIAGONAL, DOWN } from '../../../problem/young-chess/rules.js';
import { solve as solveRightly } from '../reference.js';
import { lostNeighbours } from '../two-steps.js';

export const solve: typeof solveRightly = (position) =>
  position.piece === 'PAWN' ? wonBy(lostNeighbours(position.board, [DOWN, DIAGONAL])[0]) : solveRightly(position);
