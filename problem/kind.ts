/** All that follows from a problem's `asks`. No other file reads that field, so a new kind of problem is a new row here. */
import { marginAndMove, MOVES_BELOW, ON_ONE_LINE, wordAndMoves, type AnswerFormat, type Layout } from './answer.js';
import type { Problem, Words } from './problem.js';
import { countQuestion, valueQuestion, winnerQuestion, type Question } from './result.js';
import { hasDraws, type Outcome, type OutcomeOrDraw } from './rules.js';

export interface Kind<Position, Move> {
  /** A file starts with the number of its cases. Otherwise it holds one case. */
  readonly hasCaseCount: boolean;
  /** A solution prints answers with moves, plays against the judge, or prints the results of a `question`. */
  readonly exchange: 'answers' | 'dialogue' | 'results';
  readonly question?: Question<Position>;
  /** Any one best move, or every one, in the order of `rules.moves`. */
  readonly movesAsked: 'one' | 'every';
  /** For a dialogue, only the `solve` command uses it. For results, it is not used. */
  readonly answerFormat: AnswerFormat<Position, Move>;
  /** Right outputs differ only in their blanks, so comparing tokens can stand in for the checker. */
  readonly hasOneRightOutput: boolean;
  /** The outcome that a case must have to be fair. Absent where any will do. */
  readonly fairOutcome?: (position: Position) => Outcome;
  /** Fair cases differ in their outcome, so tests should hold more than one. */
  readonly hasVariedOutcomes: boolean;
  /** What a case with this outcome is, to follow "the cases are". */
  readonly describeCase: (outcome: OutcomeOrDraw) => string;
}

type KindFor = <Position, Move>(problem: Problem<Position, Move>) => Kind<Position, Move>;

export function wordsOf<Position, Move>({ words }: Problem<Position, Move>): Required<Words> {
  return { win: 'WINNING', loss: 'LOSING', draw: 'DRAW', ...words };
}

function outcomeAndMoves<Position, Move>(
  problem: Problem<Position, Move>,
  layout: Layout,
): AnswerFormat<Position, Move> {
  const { rules, moveFormat } = problem;
  const format = rules.gain ? marginAndMove(moveFormat) : wordAndMoves(wordsOf(problem), moveFormat);
  const writeMove = (move: Move): string => moveFormat.write(move);
  return { ...format, write: ({ outcome, moves }) => layout(format.writeOutcome(outcome), moves.map(writeMove)) };
}

function describedAs(won: string, lost: string): (outcome: OutcomeOrDraw) => string {
  return (outcome) =>
    typeof outcome === 'bigint' ? `worth ${outcome}` : { win: won, loss: lost, draw: 'drawn' }[outcome];
}

/** The usual kind. Each of the others says only how it differs from this. */
const oneBestMove: KindFor = (problem) => ({
  hasCaseCount: problem.hasCaseCount ?? true,
  exchange: 'answers',
  movesAsked: 'one',
  answerFormat: outcomeAndMoves(problem, ON_ONE_LINE),
  hasOneRightOutput: false,
  hasVariedOutcomes: true,
  describeCase: describedAs('won', 'lost'),
});

function asking<Position, Move>(problem: Problem<Position, Move>, question: Question<Position>): Kind<Position, Move> {
  // A case with several starts has no outcome of its own.
  const hasVariedOutcomes = problem.starts === undefined;
  return { ...oneBestMove(problem), exchange: 'results', question, hasOneRightOutput: true, hasVariedOutcomes };
}

const KINDS: Readonly<Record<Problem<unknown, unknown>['asks'], KindFor>> = {
  'one-best-move': oneBestMove,
  'every-winning-move': (problem) => ({
    ...oneBestMove(problem),
    movesAsked: 'every',
    answerFormat: outcomeAndMoves(problem, MOVES_BELOW),
    hasOneRightOutput: true,
  }),
  play: (problem) => ({
    ...oneBestMove(problem),
    hasCaseCount: false,
    exchange: 'dialogue',
    // The solution must be able to win, whoever starts.
    fairOutcome: (position) => (problem.judgeStarts?.(position) ? 'loss' : 'win'),
    hasVariedOutcomes: problem.judgeStarts !== undefined,
    describeCase: describedAs('started by the solution', 'started by the judge'),
  }),
  winner: (problem) => asking(problem, winnerQuestion(wordsOf(problem), hasDraws(problem.rules))),
  'winning-move-count': (problem) => asking(problem, countQuestion(problem.rules)),
  'grundy-value': (problem) => asking(problem, valueQuestion()),
};

export const ASKS = Object.keys(KINDS);

export const kindOf: KindFor = (problem) => KINDS[problem.asks](problem);
