import type { Solutions } from '../../problem/game.js';
import { counted } from '../../problem/text.js';
import {
  DIAGONAL,
  MOVEMENT,
  showCell,
  stepsThatFit,
  type Cell,
  type YoungChess,
} from '../../problem/young-chess/rules.js';
import { mistake, usualSolutions } from '../bundled.js';
import { lostCells, solve } from './reference.js';
import { endgame } from './two-steps.js';

function describeCell(position: YoungChess): string {
  const { piece, board, cell } = position;
  switch (piece) {
    case 'DOWNRIGHT':
    case 'PAWN':
    case 'KNIGHT': {
      const { last, counts } = endgame(board, cell, MOVEMENT[piece].steps);
      const parity = counts.every((count) => count % 2 === 0) ? 'both even' : 'not both even';
      return `where repeating one step of each kind leads to ${showCell(last)}; from there its steps fit ${counts.join(' and ')} times, ${parity}`;
    }
    case 'BISHOP':
      return `${counted(stepsThatFit(board, cell, DIAGONAL), 'step')} from the end of its diagonal`;
    case 'KING':
    case 'ROOK':
    case 'QUEEN': {
      const lost = lostCells(position).find(([row]) => row === cell[0]);
      return `and from there on its row has ${lost ? `its first lost cell in column ${lost[1]}` : 'no lost cell'}`;
    }
  }
}

export const solutions: Solutions<YoungChess, Cell> = {
  reference: { solve, reason: (position) => `the piece on ${showCell(position.cell)}, ${describeCell(position)}` },
  ...usualSolutions('reference', 'finds the lost cells without visiting the others', [
    mistake('bounding-rectangle', 'lets a sliding piece use the whole rectangle around the board'),
    mistake('transposed-pawn', 'moves the pawn down instead of right'),
  ]),
};
