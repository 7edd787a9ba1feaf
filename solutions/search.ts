import type { AnyAnswer, AnySolve } from '../problem/answer.js';
import type { SearchName } from '../problem/game.js';
import { kindOf } from '../problem/kind.js';
import type { Problem } from '../problem/problem.js';
import { finalOutcome, isBetter, isOver, outcomeOfMove, type OutcomeOrDraw, type Rules } from '../problem/rules.js';

type Evaluate<Position> = (position: Position) => OutcomeOrDraw;

/** One level of the game tree: game-ending moves first, and no further than the first move that wins. */
function bestOutcome<Position, Move>(
  rules: Rules<Position, Move>,
  position: Position,
  evaluate: Evaluate<Position>,
): OutcomeOrDraw {
  let best: OutcomeOrDraw | undefined;
  // The moves are listed twice because there may be too many to keep.
  for (const wantsEnding of [true, false]) {
    for (const move of rules.moves(position)) {
      const next = rules.play(position, move);
      if (isOver(rules, next) !== wantsEnding) continue;
      const outcome = outcomeOfMove(rules, position, move, wantsEnding ? finalOutcome(rules, next) : evaluate(next));
      if (outcome === 'win') return outcome;
      if (best === undefined || isBetter(outcome, best)) best = outcome;
    }
  }
  return best ?? finalOutcome(rules, position);
}

/** Cost: the size of the game tree. */
export function backtracking<Position, Move>(rules: Rules<Position, Move>): Evaluate<Position> {
  const evaluate: Evaluate<Position> = (position) => bestOutcome(rules, position, evaluate);
  if (!rules.canRepeat) return evaluate;
  // A winner never needs to come back to a position, so a line of play that does counts as a draw.
  const line = new Set<string>();
  const untilRepeated: Evaluate<Position> = (position) => {
    const key = rules.key(position);
    if (line.has(key)) return 'draw';
    line.add(key);
    const outcome = bestOutcome(rules, position, untilRepeated);
    line.delete(key);
    return outcome;
  };
  return untilRepeated;
}

/** The oracle. Cost: the number of distinct positions, in time and in memory. */
export function memoised<Position, Move>(rules: Rules<Position, Move>): Evaluate<Position> {
  const known = new Map<string, OutcomeOrDraw>();
  const evaluate: Evaluate<Position> = (position) => {
    const key = rules.key(position);
    let outcome = known.get(key);
    if (outcome === undefined) known.set(key, (outcome = bestOutcome(rules, position, evaluate)));
    return outcome;
  };
  return evaluate;
}

/**
 * Answers any problem from its rules alone.
 * Checked against known results in tests/solutions/search.test.ts.
 */
export function searchSolver<Position, Move>(
  problem: Problem<Position, Move>,
  name: SearchName,
): AnySolve<Position, Move> {
  const { rules } = problem;
  const { movesAsked } = kindOf(problem);
  const evaluate = name === 'memo' ? memoised(rules) : backtracking(rules);
  return (position): AnyAnswer<Move> => {
    let best: OutcomeOrDraw | undefined;
    let moves: Move[] = [];
    for (const move of rules.moves(position)) {
      const outcome = outcomeOfMove(rules, position, move, evaluate(rules.play(position, move)));
      if (best === undefined || isBetter(outcome, best)) [best, moves] = [outcome, [move]];
      else if (outcome === 'win') moves.push(move);
      if (outcome === 'win' && movesAsked !== 'every') break;
    }
    const outcome = best ?? finalOutcome(rules, position);
    return { outcome, moves: outcome === 'loss' ? [] : moves };
  };
}
