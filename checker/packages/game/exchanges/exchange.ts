import type { AnyAnswer } from '../../../../problem/answer.js';
import type { OutputCheck } from '../../../judging/package.js';
import type { MoveOutputs } from '../answers/move-answerer.js';

/** What a solution prints, and how that is judged. There is one for each `exchange` of problem/kind.ts. */
export interface Exchange<Position, Move> {
  /** What the reference prints. */
  modelOutput(cases: readonly Position[]): string;
  /** What a statement shows beside a sample. */
  sampleOutput(cases: readonly Position[]): string;
  check(cases: readonly Position[], output: string): OutputCheck;
  /** The answer to each case. Requires: `modelOutput` is the reference's. */
  answersIn(cases: readonly Position[], modelOutput: string): AnyAnswer<Move>[];
  /** Outputs that answer every case in the same way, by name: "always LOSING". */
  constantOutputs(cases: readonly Position[]): Record<string, string>;
}

export type MoveExchange<Position, Move> = MoveOutputs<Position, Move> & Exchange<Position, Move>;
