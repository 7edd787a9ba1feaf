import type { AnyAnswer, AnySolve } from '../../../problem/answer.js';
import type { Check } from '../../judging/package.js';

/** What a solution prints, and how that is judged. There is one for each `exchange` of problem/kind.ts. */
export interface Exchange<Position, Move> {
  /** An interactive test does not use its answer file, which is often empty. */
  readonly usesAnswerFile: boolean;
  /** What the reference prints. */
  modelOutput(cases: readonly Position[]): string;
  /** What a statement shows beside a sample. */
  sampleOutput(cases: readonly Position[]): string;
  check(cases: readonly Position[], output: string): Check;
  /** The answer to each case. Requires: `modelOutput` is the reference's. */
  answersIn(cases: readonly Position[], modelOutput: string): AnyAnswer<Move>[];
  /** Outputs that answer every case in the same way, by name: "always LOSING". */
  constantOutputs(cases: readonly Position[]): Record<string, string>;
}

export interface MoveExchange<Position, Move> extends Exchange<Position, Move> {
  /** `solve` may stand in for the reference where answers are printed. */
  modelOutput(cases: readonly Position[], solve?: AnySolve<Position, Move>): string;
  /** The output of a solution that gives this answer to a file of one case. */
  outputClaiming(answer: AnyAnswer<Move>): string;
}
