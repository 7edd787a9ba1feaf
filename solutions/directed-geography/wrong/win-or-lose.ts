import type { Answer } from '../../../problem/answer.js';
import type { Slide, Tokens } from '../../../problem/directed-geography/rules.js';
import { solveByValues } from '../grundy.js';
import { trailValues } from '../values.js';

export function solve(position: Tokens): Answer<Slide> {
  const isWon = trailValues(position.graph);
  return solveByValues(position, (trail) => (isWon(trail) ? 1 : 0));
}
