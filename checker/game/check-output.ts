import { readAnswer, startsAnswer, writeAnswer, writeOutcome, type Answer } from '../../problem/answer.js';
import { showPosition } from '../../problem/input.js';
import type { Problem } from '../../problem/problem.js';
import { ReadError, Reader } from '../../problem/reader.js';
import { quote } from '../../problem/text.js';
import type { Check } from '../package.js';
import type { Explainer } from './explainer.js';

/** Judges a game's output from its rules and its reference. It accepts any best move and never lists moves. */
export class OutputChecker<Position, Move> {
  constructor(
    private readonly problem: Problem<Position, Move>,
    private readonly explainer: Explainer<Position, Move>,
  ) {}

  check(cases: readonly Position[], output: string): Check {
    const reader = new Reader(output, 'output');
    const { noun } = this.problem.caseFormat;
    const cleanForms: string[] = [];
    for (const [caseIndex, position] of cases.entries()) {
      const best = this.explainer.solve(position);
      let fault: string | undefined;
      try {
        // One move more than there are to list is sure to show a fault.
        const maxMoves = this.problem.asks === 'every-winning-move' ? best.moves.length + 1 : 1;
        const printed = readAnswer(this.problem, reader, position, maxMoves);
        fault = this.faultIn(position, printed, best) ?? this.leftOver(reader, caseIndex === cases.length - 1);
        cleanForms.push(writeAnswer(this.problem, printed));
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        fault = `output line ${error.line}: ${error.reason}`;
      }
      if (fault === undefined) continue;
      const which = `${noun} ${caseIndex + 1} of ${cases.length}, "${showPosition(this.problem, position)}"`;
      return { verdict: 'WA', message: `${which}: ${fault}`, caseIndex };
    }
    return checkLayout(output, cleanForms, noun);
  }

  /** A token that cannot begin the next answer is blamed on this one, if it is on its line or looks like a move. */
  private leftOver(reader: Reader, isLast: boolean): string | undefined {
    if (reader.atEnd()) return undefined;
    const isStray =
      isLast ||
      (!startsAnswer(this.problem, reader.peek()) &&
        (reader.upcomingLine === reader.line || /^\d/.test(reader.peek())));
    return isStray
      ? `output line ${reader.upcomingLine}: the answer is complete, but ${quote(reader.peek())} follows`
      : undefined;
  }

  private faultIn(position: Position, printed: Answer<Move>, best: Answer<Move>): string | undefined {
    const { explainer, problem } = this;
    const claim = `you printed ${writeOutcome(printed.outcome)}`;
    const [bestMove] = best.moves;
    const proof = (): string =>
      bestMove === undefined ? explainer.whyOutcome(position) : explainer.whyBest(position, bestMove);
    if (printed.outcome !== best.outcome) {
      const [move] = printed.moves;
      if (best.outcome !== 'loss')
        return `${claim}, but ${typeof best.outcome === 'bigint' ? 'at best ' : ''}${proof()}`;
      return `${claim}, but it is lost (${proof()})${move === undefined ? '' : `, and ${this.faultInMove(position, move, 'win')}`}`;
    }
    if (printed.moves.length === 0 && bestMove !== undefined) return `${claim} and no move, but ${proof()}`;
    if (problem.asks === 'every-winning-move') return this.faultInList(position, printed.moves, best.moves);
    return printed.moves.map((move) => this.faultInMove(position, move, best.outcome))[0];
  }

  private faultInMove(position: Position, move: Move, wanted: Answer<Move>['outcome']): string | undefined {
    const illegal = this.problem.rules.whyIllegal(position, move);
    if (illegal !== undefined) return `${this.explainer.name(position, move)} is not legal: ${illegal}`;
    return this.explainer.worth(position, move) === wanted ? undefined : this.explainer.whyNotBest(position, move);
  }

  private faultInList(position: Position, printed: readonly Move[], winning: readonly Move[]): string | undefined {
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
      if (wasListed === undefined) return this.faultInMove(position, move, 'win') ?? throwDisagreement(name(move));
      isListed.set(write(move), true);
    }
    const missing = winning.find((move) => !isListed.get(write(move)));
    if (missing !== undefined) return `a move is missing, as ${this.explainer.whyBest(position, missing)}`;
    return `the moves are right but out of order: ${name(winning[firstDifference]!)} comes before ${name(printed[firstDifference]!)}`;
  }
}

function throwDisagreement(move: string): never {
  throw new Error(
    `the reference contradicts itself: ${move} leaves a lost position, but is not among its winning moves`,
  );
}

/** Requires: the output's tokens are those of the clean answers. Only their lines may differ. */
function checkLayout(output: string, cleanAnswers: readonly string[], noun: string): Check {
  const actual = new Reader(output, 'output');
  let linesBefore = 0;
  for (const [caseIndex, answer] of cleanAnswers.entries()) {
    const clean = new Reader(answer, 'output');
    while (!clean.atEnd()) {
      const token = clean.word('a token');
      actual.word('a token');
      const wanted = linesBefore + clean.line;
      if (actual.line === wanted) continue;
      const missesEmptyLine =
        clean.line === 1 && actual.line === wanted - 1 && cleanAnswers[caseIndex - 1]?.endsWith('\n\n');
      const hint = missesEmptyLine ? ': an empty line must follow LOSING' : '';
      const message = `output line ${actual.line}: ${quote(token)}, for ${noun} ${caseIndex + 1}, belongs on line ${wanted}${hint}`;
      return { verdict: 'PE', message, caseIndex };
    }
    linesBefore += clean.upcomingLine - 1;
  }
  return { verdict: 'AC' };
}
