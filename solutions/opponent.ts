import type { Reference } from '../problem/game.js';
import { firstMoves, type OutcomeOrDraw, type Rules } from '../problem/rules.js';

const MOVES_CONSIDERED = 64;

/**
 * The perfect opponent: a best move if there is one, and otherwise the reference's `stall` or a random move.
 * Requires: the game is not over. `pick(n)` gives one of 0 to n - 1.
 */
export function opponentMove<Position, Move>(
  rules: Rules<Position, Move>,
  reference: Reference<Position, Move, OutcomeOrDraw>,
  position: Position,
  pick: (count: number) => number,
): Move {
  const { moves } = reference.solve(position);
  if (moves.length > 0) return moves[pick(moves.length)]!;
  if (reference.stall) return reference.stall(position, pick);
  const some = firstMoves(rules, position, MOVES_CONSIDERED);
  return some[pick(some.length)]!;
}
