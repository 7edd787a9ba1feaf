import { wonBy, type Answer } from '../../problem/answer.js';
import type { Slide, Tokens } from '../../problem/directed-geography/rules.js';
import { stepsFrom } from '../../problem/trails.js';
import { sumRule } from '../sums.js';
import { trailValues, type TrailValue } from './values.js';

export function solveByValues({ graph, trails }: Tokens, valueOf: TrailValue): Answer<Slide> {
  const choice = sumRule(trails.map(valueOf));
  if (!choice) return wonBy<Slide>(undefined);
  const trail = trails[choice.index]!;
  const vertex = stepsFrom(graph, trail).find((step) => valueOf([...trail, step]) === choice.target);
  return wonBy<Slide>(vertex === undefined ? undefined : [choice.index + 1, vertex]);
}

/**
 * Cost: that of `trailValues`.
 * Checked against the rules' oracle in tests/catalogue/games.test.ts and tests/solutions/geography.test.ts.
 */
export function solve(position: Tokens): Answer<Slide> {
  return solveByValues(position, trailValues(position.graph));
}
