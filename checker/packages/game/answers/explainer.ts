import type { AnyAnswer } from '../../../../problem/answer.js';
import type { Game } from '../../../../problem/game.js';
import { kindOf } from '../../../../problem/kind.js';
import { finalOutcome, firstMoves, isOver, outcomeOfMove, type OutcomeOrDraw } from '../../../../problem/rules.js';
import { abridge, capitalise, counted } from '../../../../problem/text.js';

/** Puts a game's rules and its reference together, to judge moves and to say why. */
export class Explainer<Position, Move> {
  constructor(private readonly game: Pick<Game<Position, Move>, 'problem' | 'solutions'>) {}

  solve(position: Position): AnyAnswer<Move> {
    const { problem, solutions } = this.game;
    if (isOver(problem.rules, position)) return { outcome: finalOutcome(problem.rules, position), moves: [] };
    return solutions.reference.solve(position);
  }

  outcome(position: Position): OutcomeOrDraw {
    const { problem, solutions } = this.game;
    if (isOver(problem.rules, position)) return finalOutcome(problem.rules, position);
    return solutions.reference.outcome?.(position) ?? solutions.reference.solve(position).outcome;
  }

  isFair(position: Position): boolean {
    const { fairOutcome } = kindOf(this.game.problem);
    return !fairOutcome || this.outcome(position) === fairOutcome(position);
  }

  /** The outcome that a legal move gives to the player who makes it. */
  worth(position: Position, move: Move): OutcomeOrDraw {
    const { rules } = this.game.problem;
    return outcomeOfMove(rules, position, move, this.outcome(rules.play(position, move)));
  }

  /** A legal move that is not a best one, if there is one among the first `count`. */
  worseMove(position: Position, count: number): Move | undefined {
    const best = this.outcome(position);
    return firstMoves(this.game.problem.rules, position, count).find((move) => this.worth(position, move) !== best);
  }

  /** Why a move is illegal, or does not give the wanted outcome. */
  faultInMove(position: Position, move: Move, wanted: OutcomeOrDraw): string | undefined {
    const illegal = this.game.problem.rules.whyIllegal(position, move);
    if (illegal !== undefined) return `${this.name(position, move)} is not legal: ${illegal}`;
    return this.worth(position, move) === wanted ? undefined : this.whyNotBest(position, move);
  }

  name(position: Position, move: Move): string {
    const { moveFormat } = this.game.problem;
    return moveFormat.name?.(move, position) ?? `the move ${abridge(moveFormat.write(move), 60)}`;
  }

  /** What a move does, to follow "The opponent". */
  inWords(position: Position, move: Move): string {
    const { moveFormat } = this.game.problem;
    return moveFormat.inWords?.(move, position) ?? `plays ${moveFormat.write(move)}`;
  }

  /** "cell 4 wins: it leaves runs 1 and 1, values 1 ^ 1 = 0" */
  whyBest(position: Position, move: Move): string {
    const worth = this.worth(position, move);
    const claim = typeof worth === 'bigint' ? `gives the margin ${worth}` : worth === 'draw' ? 'draws' : 'wins';
    return `${this.name(position, move)} ${claim}: it ${this.effect(position, move)}`;
  }

  /** "cell 2 is not winning: the opponent then writes an X in cell 3, which completes XXX" */
  whyNotBest(position: Position, move: Move): string {
    const worth = this.worth(position, move);
    const best = this.outcome(position);
    const shortfall = best === 'draw' ? 'loses' : 'is not winning';
    const claim = typeof worth === 'bigint' ? `gives the margin ${worth}, not ${best}` : shortfall;
    const next = this.game.problem.rules.play(position, move);
    const [reply] = this.solve(next).moves;
    const why =
      reply === undefined
        ? `it ${this.effect(position, move)}`
        : `the opponent then ${abridge(this.inWords(next, reply), 100)}, which ${this.effect(next, reply)}`;
    return `${this.name(position, move)} ${claim}: ${why}`;
  }

  /** "the position has runs 1 and 1, values 1 ^ 1 = 0" */
  whyOutcome(position: Position): string {
    const { problem, solutions } = this.game;
    return isOver(problem.rules, position)
      ? 'no move is possible'
      : `the position has ${solutions.reference.reason(position)}`;
  }

  /** The steps to the answer of one case, with one sentence on each line. Requires: the reference agrees with `answer`. */
  working(position: Position, maxMoves = 3, { outcome, moves }: AnyAnswer<Move> = this.solve(position)): string[] {
    const { problem, solutions } = this.game;
    const steps = isOver(problem.rules, position) ? undefined : solutions.reference.working?.(position);
    return [
      ...(steps ?? [`${capitalise(this.whyOutcome(position))}.`]),
      ...(outcome === 'loss' ? ['So it is lost.'] : []),
      ...(outcome === 'draw' ? ['So it is a draw.'] : []),
      ...moves.slice(0, maxMoves).map((move) => `${capitalise(this.whyBest(position, move))}.`),
      ...(moves.length > maxMoves
        ? [`${counted(moves.length - maxMoves, 'more move is', 'more moves are')} just as good.`]
        : []),
    ];
  }

  /** What a move brings about, to follow "it". */
  effect(position: Position, move: Move): string {
    const { problem, solutions } = this.game;
    const next = problem.rules.play(position, move);
    if (isOver(problem.rules, next)) return problem.moveFormat.ending ?? 'ends the game';
    return `leaves ${solutions.reference.reason(next)}`;
  }
}
