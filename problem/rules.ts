/** How a position ends for the player to move, with best play. In a game for points it is the margin. */
export type Outcome = 'win' | 'loss' | bigint;
export type OutcomeOrDraw = Outcome | 'draw';

/** A game, written down once. Positions and moves are plain data and are never changed in place. */
export interface Rules<Position, Move> {
  /** Every legal move, lazily: a heap may hold 10^18 stones. */
  moves(position: Position): Iterable<Move>;
  /** Why a move may not be played, or nothing if it may. Lists no moves. */
  whyIllegal(position: Position, move: Move): string | undefined;
  /** Requires: the move is legal. */
  play(position: Position, move: Move): Position;
  /** Equal only for positions with the same outcome. Where Grundy values are computed, those must be the same too. */
  key(position: Position): string;
  /** A quicker way to tell that `moves` is empty. */
  isOver?(position: Position): boolean;
  /** The outcome for a player who cannot move. Default: a loss. */
  finalOutcome?(position: Position): Outcome;
  /** Play can come back to a position. Endless play is then a draw. */
  readonly canRepeat?: boolean;
  /** Whether a position with no move is a draw. */
  isTie?(position: Position): boolean;
  /** The points that a move scores, in a game for points. */
  gain?(position: Position, move: Move): bigint;
  /**
   * The independent games that the position is a sum of, each as a position of its own. A move is made in exactly one of them.
   * A position that does not split is its only part. Parts with no move may be left out.
   */
  parts?(position: Position): Iterable<Position>;
}

export function firstMove<Position, Move>(rules: Rules<Position, Move>, position: Position): Move | undefined {
  for (const move of rules.moves(position)) return move;
  return undefined;
}

/** At most `count` moves, because a position may have too many to list. Requires: count >= 1. */
export function firstMoves<Position, Move>(rules: Rules<Position, Move>, position: Position, count: number): Move[] {
  const moves: Move[] = [];
  for (const move of rules.moves(position)) if (moves.push(move) === count) break;
  return moves;
}

export function isOver<Position, Move>(rules: Rules<Position, Move>, position: Position): boolean {
  return rules.isOver?.(position) ?? firstMove(rules, position) === undefined;
}

export function finalOutcome<Position, Move>(rules: Rules<Position, Move>, position: Position): OutcomeOrDraw {
  return rules.isTie?.(position) ? 'draw' : (rules.finalOutcome?.(position) ?? 'loss');
}

export function hasDraws<Position, Move>(rules: Rules<Position, Move>): boolean {
  return rules.canRepeat === true || rules.isTie !== undefined;
}

/** What a move is worth to its player, given the outcome that it leaves to the opponent. */
export function outcomeOfMove<Position, Move>(
  rules: Rules<Position, Move>,
  position: Position,
  move: Move,
  left: OutcomeOrDraw,
): OutcomeOrDraw {
  if (typeof left === 'bigint') return (rules.gain?.(position, move) ?? 0n) - left;
  return left === 'win' ? 'loss' : left === 'loss' ? 'win' : left;
}

export function isBetter(outcome: OutcomeOrDraw, than: OutcomeOrDraw): boolean {
  if (typeof outcome === 'bigint' && typeof than === 'bigint') return outcome > than;
  return outcome !== than && (outcome === 'win' || than === 'loss');
}
