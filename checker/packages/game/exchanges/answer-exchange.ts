import { writeOutput, type AnyAnswer, type AnswerFormat, type AnySolve } from '../../../../problem/answer.js';
import { Reader } from '../../../../problem/reader.js';
import { firstMove } from '../../../../problem/rules.js';
import type { OutputCheck } from '../../../judging/package.js';
import { OutputChecker } from './check-output.js';
import type { SolvedGame } from '../answers/solved-game.js';
import type { MoveExchange } from './exchange.js';

/** The solution reads a whole file, and prints an answer to each case. */
export class AnswerExchange<Position, Move> implements MoveExchange<Position, Move> {
  readonly usesAnswerFile = true;
  private readonly format: AnswerFormat<Position, Move>;
  private readonly checker: OutputChecker<Position, Move>;

  constructor(private readonly solved: SolvedGame<Position, Move>) {
    this.format = solved.kind.answerFormat;
    this.checker = new OutputChecker(solved);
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

  check(cases: readonly Position[], output: string): OutputCheck {
    return this.checker.check(cases, output);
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
}
