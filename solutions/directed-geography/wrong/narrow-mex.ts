import type { Answer } from '../../../problem/answer.js';
import type { Slide, Tokens } from '../../../problem/directed-geography/rules.js';
import { solveByValues } from '../grundy.js';
import { trailValues } from '../values.js';

/** The mex of a 32-bit mask is right below 32, and is 32 for every larger value. */
export function solve(position: Tokens): Answer<Slide> {
  const valueOf = trailValues(position.graph);
  return solveByValues(position, (trail) => Math.min(32, valueOf(trail)));
}
