import { writeOutput, type AnyAnswer, type AnswerFormat, type AnySolve } from '../../../../problem/answer.js';
import { showPosition } from '../../../../problem/input.js';
import { ReadError, Reader } from '../../../../problem/reader.js';
import { firstMove } from '../../../../problem/rules.js';
import { quote } from '../../../../problem/text.js';
import type { OutputCheck } from '../../../judging/package.js';
import { checkLayout } from './check-layout.js';
import type { SolvedGame } from '../answers/solved-game.js';
import type { MoveExchange } from './exchange.js';

/** The solution reads a whole file, and prints an answer to each case. */
export class AnswerExchange<Position, Move> implements MoveExchange<Position, Move> {
  private readonly format: AnswerFormat<Position, Move>;

  constructor(private readonly solved: SolvedGame<Position, Move>) {
    this.format = solved.kind.answerFormat;
  }

  modelOutput(
    cases: readonly Position[],
    solve: AnySolve<Position, Move> = (position) => this.solved.explainer.solve(position),
  ): string {
    return writeOutput(this.format, this.solved.prepared(cases), solve);
  }

  sampleOutput(cases: readonly Position[]): string {
    return this.modelOutput(cases);
  }

  /** Judges from the rules and the reference. It accepts any best move and never lists moves. */
  check(cases: readonly Position[], output: string): OutputCheck {
    const reader = new Reader(output, 'output');
    const { game, explainer, movesCheck } = this.solved;
    const { noun } = game.problem.caseFormat;
    const cleanForms: string[] = [];
    for (const [caseIndex, position] of cases.entries()) {
      const best = explainer.solve(position);
      let fault: string | undefined;
      try {
        const printed = this.format.read(reader, position, movesCheck.mostToRead(best));
        fault = this.faultIn(position, printed, best) ?? this.leftOver(reader, caseIndex === cases.length - 1);
        cleanForms.push(this.format.write(printed));
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        fault = `output line ${error.line}: ${error.reason}`;
      }
      if (fault === undefined) continue;
      const which = `${noun} ${caseIndex + 1} of ${cases.length}, "${showPosition(game.problem, position)}"`;
      return { verdict: 'WA', message: `${which}: ${fault}`, caseIndex };
    }
    return checkLayout(output, cleanForms, noun);
  }

  /** Reading them is much cheaper than solving again. */
  answersIn(cases: readonly Position[], modelOutput: string): AnyAnswer<Move>[] {
    const reader = new Reader(modelOutput, 'output');
    return cases.map((position) => this.format.read(reader, position, Infinity));
  }

  outputClaiming(answer: AnyAnswer<Move>): string {
    return this.format.write(answer);
  }

  constantOutputs(cases: readonly Position[]): Record<string, string> {
    const { format, solved } = this;
    const outputs = format.blindGuesses.map((outcome): [string, string] => {
      const hasMove = outcome !== 'loss';
      const guess: AnySolve<Position, Move> = (position) => {
        const move = hasMove ? firstMove(solved.game.problem.rules, position) : undefined;
        return { outcome, moves: move === undefined ? [] : [move] };
      };
      const name = `always ${format.writeOutcome(outcome)}${hasMove ? ' and the first legal move' : ''}`;
      return [name, writeOutput(format, cases, guess)];
    });
    return Object.fromEntries(outputs);
  }

  /** A token that cannot begin the next answer is blamed on this one, if it is on its line or looks like a move. */
  private leftOver(reader: Reader, isLast: boolean): string | undefined {
    if (reader.atEnd()) return undefined;
    const isStray =
      isLast ||
      (!this.format.canStartWith(reader.peek()) && (reader.upcomingLine === reader.line || /^\d/.test(reader.peek())));
    return isStray
      ? `output line ${reader.upcomingLine}: the answer is complete, but ${quote(reader.peek())} follows`
      : undefined;
  }

  private faultIn(position: Position, printed: AnyAnswer<Move>, best: AnyAnswer<Move>): string | undefined {
    const { explainer, movesCheck } = this.solved;
    const claim = `you printed ${this.format.writeOutcome(printed.outcome)}`;
    const [bestMove] = best.moves;
    const proof = (): string =>
      bestMove === undefined ? explainer.whyOutcome(position) : explainer.whyBest(position, bestMove);
    if (printed.outcome !== best.outcome) {
      const [move] = printed.moves;
      if (typeof best.outcome === 'bigint') return `${claim}, but the best margin is ${best.outcome} (${proof()})`;
      if (best.outcome !== 'loss')
        return `${claim}, but ${bestMove === undefined ? `it is won (${proof()})` : proof()}`;
      const whyMoveLoses = move === undefined ? '' : `, and ${explainer.faultInMove(position, move, 'win')}`;
      return `${claim}, but it is lost (${proof()})${whyMoveLoses}`;
    }
    if (printed.moves.length === 0 && bestMove !== undefined) return `${claim} and no move, but ${proof()}`;
    return movesCheck.faultIn(position, printed.moves, best);
  }
}
