/** All that follows from a problem's `asks`. No other file reads that field, so a new kind of problem is a new row here. */
import { marginAndMove, MOVES_BELOW, ON_ONE_LINE, wordAndMoves, type AnswerFormat, type Layout } from './answer.js';
import type { Problem } from './problem.js';
import type { Outcome } from './rules.js';

export interface Kind<Position, Move> {
  /** A file starts with the number of its cases. Otherwise it holds one case. */
  readonly hasCaseCount: boolean;
  /** A solution prints its answers, or plays against the judge. */
  readonly exchange: 'answers' | 'dialogue';
  /** Any one best move, or every one, in the order of `rules.moves`. */
  readonly movesAsked: 'one' | 'every';
  /** Where there is a dialogue, only `solve` prints answers. */
  readonly answerFormat: AnswerFormat<Position, Move>;
  /** Right outputs differ only in their blanks, so comparing tokens can stand in for the checker. */
  readonly hasOneRightOutput: boolean;
  /** The outcome that a case must have to be fair. Absent where any will do. */
  readonly fairOutcome?: (position: Position) => Outcome;
  /** Fair cases differ in their outcome, so tests should hold more than one. */
  readonly hasVariedOutcomes: boolean;
  /** What a case with this outcome is, to follow "the cases are". */
  readonly describeCase: (outcome: Outcome) => string;
}

type KindFor = <Position, Move>(problem: Problem<Position, Move>) => Kind<Position, Move>;

const OUTCOME_WORDS = { win: 'WINNING', loss: 'LOSING' };

function outcomeAndMoves<Position, Move>(
  { rules, moveFormat }: Problem<Position, Move>,
  layout: Layout,
): AnswerFormat<Position, Move> {
  return rules.gain ? marginAndMove(moveFormat, layout) : wordAndMoves(OUTCOME_WORDS, moveFormat, layout);
}

function describedAs(won: string, lost: string): (outcome: Outcome) => string {
  return (outcome) => (typeof outcome === 'bigint' ? `worth ${outcome}` : outcome === 'win' ? won : lost);
}

const KINDS: Readonly<Record<Problem<unknown, unknown>['asks'], KindFor>> = {
  'one-best-move': (problem) => ({
    hasCaseCount: true,
    exchange: 'answers',
    movesAsked: 'one',
    answerFormat: outcomeAndMoves(problem, ON_ONE_LINE),
    hasOneRightOutput: false,
    hasVariedOutcomes: true,
    describeCase: describedAs('won', 'lost'),
  }),
  'every-winning-move': (problem) => ({
    hasCaseCount: true,
    exchange: 'answers',
    movesAsked: 'every',
    answerFormat: outcomeAndMoves(problem, MOVES_BELOW),
    hasOneRightOutput: true,
    hasVariedOutcomes: true,
    describeCase: describedAs('won', 'lost'),
  }),
  play: (problem) => ({
    hasCaseCount: false,
    exchange: 'dialogue',
    movesAsked: 'one',
    answerFormat: outcomeAndMoves(problem, ON_ONE_LINE),
    hasOneRightOutput: false,
    // The solution must be able to win, whoever starts.
    fairOutcome: (position) => (problem.judgeStarts?.(position) ? 'loss' : 'win'),
    hasVariedOutcomes: problem.judgeStarts !== undefined,
    describeCase: describedAs('started by the solution', 'started by the judge'),
  }),
};

export const ASKS = Object.keys(KINDS);

export const kindOf: KindFor = (problem) => KINDS[problem.asks](problem);
