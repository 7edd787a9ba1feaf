import { solveByValues, type solve as solveRightly } from '../grundy.js';
import { trailValues } from '../values.js';

/** The mex of a 32-bit mask is right below 32, and is 32 for every larger value. */
export const solve: typeof solveRightly = (position) => {
  const valueOf = trailValues(position.graph);
  return solveByValues(position, (trail) => Math.min(32, valueOf(trail)));
};
