import type { AnyAnswer } from '../../../../problem/answer.js';
import { showPosition } from '../../../../problem/input.js';
import { startsOf } from '../../../../problem/problem.js';
import { ReadError, Reader } from '../../../../problem/reader.js';
import { writeResults, type Question, type Result } from '../../../../problem/result.js';
import { quote } from '../../../../problem/text.js';
import type { OutputCheck } from '../../../judging/package.js';
import { checkLayout } from './check-layout.js';
import type { SolvedGame } from '../answers/solved-game.js';
import type { Exchange } from './exchange.js';
import type { ResultAnswerer } from '../answers/result-answerer.js';

/** The solution reads a whole file, and prints a result on a line for each start of each case. */
export class ResultExchange<Position, Move> implements Exchange<Position, Move> {
  private readonly question: Question<Position>;

  constructor(
    private readonly solved: SolvedGame<Position, Move>,
    private readonly answerer: ResultAnswerer<Position, Move>,
  ) {
    this.question = answerer.question;
  }

  modelOutput(cases: readonly Position[]): string {
    return writeResults(this.question, this.answerer.results(cases).flat());
  }

  sampleOutput(cases: readonly Position[]): string {
    return this.answerer.verifiedOutput(cases);
  }

  check(cases: readonly Position[], output: string): OutputCheck {
    const { problem } = this.solved.game;
    const { noun } = problem.caseFormat;
    const reader = new Reader(output, 'output');
    const right = this.answerer.results(cases);
    for (const [caseIndex, position] of cases.entries()) {
      const fault = this.faultIn(position, right[caseIndex]!, reader);
      if (fault === undefined) continue;
      const which = problem.hasCaseCount === false ? `the ${noun}` : `${noun} ${caseIndex + 1} of ${cases.length},`;
      return { verdict: 'WA', message: `${which} ${fault}`, caseIndex };
    }
    if (!reader.atEnd()) {
      const message = `output line ${reader.upcomingLine}: the answer is complete, but ${quote(reader.peek())} follows`;
      return { verdict: 'WA', message, caseIndex: cases.length - 1 };
    }
    return checkLayout(
      output,
      right.map((results) => writeResults(this.question, results)),
      noun,
    );
  }

  answersIn(cases: readonly Position[], modelOutput: string): AnyAnswer<Move>[] {
    const reader = new Reader(modelOutput, 'output');
    return cases.map((position) => this.answerer.answerOf(this.starts(position).map(() => this.question.read(reader))));
  }

  constantOutputs(cases: readonly Position[]): Record<string, string> {
    const lines = cases.reduce((sum, position) => sum + this.starts(position).length, 0);
    return Object.fromEntries(
      this.question.blindGuesses.map((guess) => [
        `always ${this.question.write(guess)}`,
        writeResults(this.question, [guess]).repeat(lines),
      ]),
    );
  }

  private starts(position: Position): readonly Position[] {
    return startsOf(this.solved.game.problem, position);
  }

  /** The text begins with the position whose answer is wrong. */
  private faultIn(position: Position, right: readonly Result[], reader: Reader): string | undefined {
    const { question, answerer } = this;
    for (const [place, result] of right.entries()) {
      const blame = (fault: string): string =>
        `"${showPosition(this.solved.game.problem, this.starts(position)[place]!)}": ${fault}`;
      let printed: string;
      try {
        printed = question.write(question.read(reader));
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        return blame(`output line ${error.line}: ${error.reason}`);
      }
      if (printed === question.write(result)) continue;
      // Check the reference first, so that the solution is not blamed for a bug in it.
      answerer.verified(position, right);
      const why = answerer.why(position, this.starts(position)[place]!);
      return blame(`you printed ${printed}, but ${question.describe(result)}${why === undefined ? '' : ` (${why})`}`);
    }
    return undefined;
  }
}
