import type { AnyAnswer } from '../../../../problem/answer.js';
import type { Problem } from '../../../../problem/problem.js';
import type { Explainer } from './explainer.js';

/** Judges the moves of an answer whose outcome is right. There is one for each `movesAsked` of problem/kind.ts. */
export interface MovesCheck<Position, Move> {
  /** How many of the printed moves must be read to reach a verdict. */
  mostToRead(best: AnyAnswer<Move>): number;
  faultIn(position: Position, printed: readonly Move[], best: AnyAnswer<Move>): string | undefined;
  /** Whether the reference accepts these legal moves. Unlike `faultIn`, it also works when the reference has a bug. */
  agree(position: Position, moves: readonly Move[], best: AnyAnswer<Move>): boolean;
}

export class OneBestMove<Position, Move> implements MovesCheck<Position, Move> {
  constructor(private readonly explainer: Explainer<Position, Move>) {}

  mostToRead(): number {
    return 1;
  }

  faultIn(position: Position, [move]: readonly Move[], best: AnyAnswer<Move>): string | undefined {
    return move === undefined ? undefined : this.explainer.faultInMove(position, move, best.outcome);
  }

  agree(position: Position, moves: readonly Move[], best: AnyAnswer<Move>): boolean {
    return moves.every((move) => this.explainer.worth(position, move) === best.outcome);
  }
}

export class EveryWinningMove<Position, Move> implements MovesCheck<Position, Move> {
  constructor(
    private readonly explainer: Explainer<Position, Move>,
    private readonly problem: Problem<Position, Move>,
  ) {}

  /** A list with one move too many must hold a wrong or a repeated move. */
  mostToRead(best: AnyAnswer<Move>): number {
    return best.moves.length + 1;
  }

  faultIn(position: Position, printed: readonly Move[], { moves: winning }: AnyAnswer<Move>): string | undefined {
    const write = (move: Move): string => this.problem.moveFormat.write(move);
    const name = (move: Move): string => this.explainer.name(position, move);
    const differs = (index: number): boolean =>
      index >= printed.length || write(printed[index]!) !== write(winning[index]!);
    const firstDifference = winning.findIndex((_, index) => differs(index));
    if (firstDifference < 0 && printed.length === winning.length) return undefined;

    const isListed = new Map(winning.map((move) => [write(move), false]));
    for (const move of printed) {
      const wasListed = isListed.get(write(move));
      if (wasListed) return `${name(move)} is listed twice`;
      if (wasListed === undefined)
        return this.explainer.faultInMove(position, move, 'win') ?? throwDisagreement(name(move));
      isListed.set(write(move), true);
    }
    const missing = winning.find((move) => !isListed.get(write(move)));
    if (missing !== undefined) return `a move is missing, because ${this.explainer.whyBest(position, missing)}`;
    return `the moves are right but out of order: ${name(winning[firstDifference]!)} must come before ${name(printed[firstDifference]!)}`;
  }

  agree(_: Position, moves: readonly Move[], best: AnyAnswer<Move>): boolean {
    const written = (some: readonly Move[]): string =>
      some.map((move) => this.problem.moveFormat.write(move)).join(' ');
    return written(moves) === written(best.moves);
  }
}

function throwDisagreement(move: string): never {
  throw new Error(
    `the reference contradicts itself: ${move} leaves a lost position, but is not among its winning moves`,
  );
}
