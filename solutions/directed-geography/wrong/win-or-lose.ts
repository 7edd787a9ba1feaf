import { solveByValues, type solve as solveRightly } from '../grundy.js';
import { trailValues } from '../values.js';

export const solve: typeof solveRightly = (position) => {
  const isWon = trailValues(position.graph);
  return solveByValues(position, (trail) => (isWon(trail) ? 1 : 0));
};
