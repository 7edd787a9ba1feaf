/** Questions that ask for no move: who wins, how many moves win, or the Grundy value. */
import type { Words } from './problem.js';
import type { Reader } from './reader.js';
import type { OutcomeOrDraw, Rules } from './rules.js';
import { counted, quote } from './text.js';

/** The outcome for the player to move, or the number that is asked for. */
export type Result = 'win' | 'loss' | 'draw' | number | bigint;

/** The result of a case, or a list with one for each of its `starts`. An `Answer` stands for its outcome. */
export type Results = Result | readonly Result[] | { readonly outcome: OutcomeOrDraw };

export function resultList(results: Results): readonly Result[] {
  if (typeof results !== 'object') return [results];
  return 'outcome' in results ? [results.outcome] : results;
}

/** What a search from the rules can tell about a position. */
export interface Evaluator<Position> {
  outcome(position: Position): OutcomeOrDraw;
  value(position: Position): number;
}

export interface Question<Position> {
  /** The words that are results. Without them, a result is a whole number from 0 up. */
  readonly outcomes?: readonly Result[];
  write(result: Result): string;
  read(output: Reader): Result;
  /** To follow "but": "it is lost". */
  describe(result: Result): string;
  outcomeOf(result: Result): OutcomeOrDraw;
  /** What a solution might print for every case without thinking. There are at least two. */
  readonly blindGuesses: readonly Result[];
  bySearch(position: Position, evaluator: Evaluator<Position>): Result;
}

export function writeResults<Position>(question: Question<Position>, results: readonly Result[]): string {
  return results.map((result) => `${question.write(result)}\n`).join('');
}

const OUTCOMES_IN_WORDS = { win: 'it is won', loss: 'it is lost', draw: 'it is a draw' };

/** Requires: no phrase is the beginning of another. */
function readPhrase(output: Reader, phrases: readonly string[]): string {
  const what = phrases.join(' or ');
  let read = output.word(what);
  while (!phrases.includes(read)) {
    if (!phrases.some((phrase) => phrase.startsWith(`${read} `))) output.fail(`expected ${what}, found ${quote(read)}`);
    read += ` ${output.word(what)}`;
  }
  return read;
}

export function winnerQuestion<Position>(words: Required<Words>, hasDraws: boolean): Question<Position> {
  const outcomes = (['loss', 'win', 'draw'] as const).slice(0, hasDraws ? 3 : 2);
  const phrases = outcomes.map((outcome) => words[outcome]);
  return {
    outcomes,
    write: (result) => words[result as keyof Words],
    read: (output) => outcomes[phrases.indexOf(readPhrase(output, phrases))]!,
    describe: (result) => OUTCOMES_IN_WORDS[result as keyof Words],
    outcomeOf: (result) => result as OutcomeOrDraw,
    blindGuesses: outcomes,
    bySearch: (position, evaluator) => evaluator.outcome(position),
  };
}

function numberQuestion<Position>(
  what: string,
  rest: Pick<Question<Position>, 'describe' | 'bySearch'>,
): Question<Position> {
  return {
    write: String,
    read: (output) => output.bigint(what, 0),
    outcomeOf: (result) => (Number(result) > 0 ? 'win' : 'loss'),
    blindGuesses: [0, 1],
    ...rest,
  };
}

export function valueQuestion<Position>(): Question<Position> {
  return numberQuestion('a Grundy value', {
    describe: (value) => `its Grundy value is ${value}`,
    bySearch: (position, evaluator) => evaluator.value(position),
  });
}

export function countQuestion<Position, Move>(rules: Rules<Position, Move>): Question<Position> {
  return numberQuestion('the number of winning moves', {
    describe: (count) => `it has ${counted(BigInt(count), 'winning move')}`,
    bySearch(position, evaluator) {
      let count = 0;
      for (const move of rules.moves(position)) if (evaluator.outcome(rules.play(position, move)) === 'loss') count++;
      return count;
    },
  });
}
