import { levelCounts } from '../counts.js';
import { solveWith, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) =>
  solveWith(position, { ...levelCounts(position.colouring), selfPaired: () => 0n });
