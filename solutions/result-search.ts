/** The searches from the rules, for a problem that asks for no move. */
import type { SearchName } from '../problem/game.js';
import { kindOf } from '../problem/kind.js';
import { startsOf, type Problem } from '../problem/problem.js';
import type { Evaluator, Result } from '../problem/result.js';
import type { Rules } from '../problem/rules.js';
import { grundyValues } from './grundy-values.js';
import { retrograde } from './retrograde.js';
import { backtracking, memoised } from './search.js';
import { mex } from './sums.js';

export interface ResultSearch<Position> extends Evaluator<Position> {
  /** Where play can go round in circles: lower for a position that is nearer to the end. */
  rank?(position: Position): number;
}

function withoutMemory<Position, Move>(rules: Rules<Position, Move>): ResultSearch<Position> {
  const value = (position: Position): number =>
    mex(Array.from(rules.moves(position), (move) => value(rules.play(position, move))));
  return { outcome: backtracking(rules), value };
}

export function withMemory<Position, Move>(rules: Rules<Position, Move>): ResultSearch<Position> {
  const value = grundyValues(rules);
  if (rules.canRepeat) {
    const standing = retrograde(rules);
    return { value, outcome: (position) => standing(position).outcome, rank: (position) => standing(position).rank };
  }
  const isSum = rules.parts && !rules.finalOutcome && !rules.isTie;
  return { value, outcome: isSum ? (position) => (value(position) > 0 ? 'win' : 'loss') : memoised(rules) };
}

/** Checked against known results in tests/solutions/result-search.test.ts. */
export function resultSearch<Position, Move>(
  problem: Problem<Position, Move>,
  name: SearchName,
): (position: Position) => Result[] {
  const question = kindOf(problem).question!;
  const search = (name === 'memo' ? withMemory : withoutMemory)(problem.rules);
  return (position) => startsOf(problem, position).map((start) => question.bySearch(start, search));
}
