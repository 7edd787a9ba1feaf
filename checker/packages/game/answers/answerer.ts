import type { AnyAnswer } from '../../../../problem/answer.js';
import type { SearchName } from '../../../../problem/game.js';
import type { OutcomeOrDraw } from '../../../../problem/rules.js';
import { abridge, capitalise } from '../../../../problem/text.js';
import type { RulesCheck } from './rules-check.js';

export interface SolvedCase {
  readonly answer: string;
  /** Empty unless it was asked for. */
  readonly working: readonly string[];
  /** The working was asked for, and the reference does not accept the search's answer. */
  readonly referenceDisagrees?: true;
}

/** Answers whole cases, of any size. There is one for problems that ask for moves, and one for those that do not. */
export interface Answerer<Position, Move> {
  /** The outcome of each, with best moves if the problem asks for moves. */
  answers(cases: readonly Position[]): AnyAnswer<Move>[];
  outcome(position: Position): OutcomeOrDraw;
  /** The reference's output, checked as far as the rules allow. It throws if they disagree. */
  verifiedOutput(cases: readonly Position[]): string;
  /** Checks the reference on more cases than the tests hold, where the tests alone say too little about it. */
  verifyReference(rulesCheck: RulesCheck<Position>): void;
  /** Throws if a search from the rules gives another answer. It may give up at `endsAtMs`. Requires: the cases fit the first subtask. */
  holdToRules(cases: readonly Position[], endsAtMs: number): void;
  /** The steps to the answer, with one sentence on each line. */
  working(position: Position): string[];
  /** For each case in turn, its answer for a person to read. `heading` names the case. */
  solver(method: SearchName | 'reference', explain: boolean): (position: Position, heading: string) => SolvedCase;
  /** Well-formed outputs that are wrong, each for a file of one of these cases. */
  junk(cases: readonly Position[]): { name: string; position: Position; output: string }[];
}

export function againstRules(position: string, byReference: string, byRules: string): Error {
  const [given, found] = [byReference, byRules].map((answer) => abridge(answer.trim().replaceAll('\n', ' '), 80));
  return new Error(`on "${position}", the reference answers ${given}, but a search from the rules gives ${found}`);
}

/** The reference's working would argue against the search's answer, so this is shown instead. */
export function disagreement(method: string, referenceAnswer: string): string[] {
  const own = abridge(referenceAnswer.trim().replaceAll('\n', ' '), 80);
  return [
    `The reference disagrees with ${method}, and answers "${own}".`,
    `${capitalise(method)} follows from the rules alone, so the fault is in the reference or in the rules.`,
    'To see how the reference gets its answer, use --with reference.',
  ];
}
