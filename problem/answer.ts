import type { MoveFormat, Words } from './problem.js';
import type { Reader } from './reader.js';
import type { Outcome, OutcomeOrDraw } from './rules.js';

/** The answer to one case: no move after a loss, otherwise as many best moves as the problem asks for. */
export interface Answer<Move, Ending = Outcome> {
  readonly outcome: Ending;
  readonly moves: readonly Move[];
}

export type AnyAnswer<Move> = Answer<Move, OutcomeOrDraw>;

export type Solve<Position, Move> = (position: Position) => Answer<Move>;
export type AnySolve<Position, Move> = (position: Position) => AnyAnswer<Move>;

/** The answer of a game that is won or lost: won by this move, or lost if there is none. */
export function wonBy<Move>(move: Move | undefined): Answer<Move> {
  return move === undefined ? { outcome: 'loss', moves: [] } : { outcome: 'win', moves: [move] };
}

/** How the answer to one case is written in an output, and read from it. */
export interface AnswerFormat<Position, Move> {
  /** With its final line break. */
  write(answer: AnyAnswer<Move>): string;
  writeOutcome(outcome: OutcomeOrDraw): string;
  /** Reads tokens whatever lines they are on. Stops after `maxMoves`, so that an endless list is never stored. */
  read(output: Reader, position: Position, maxMoves: number): Answer<Move>;
  canStartWith(token: string): boolean;
  /** What a solution might claim for every case without thinking. */
  readonly blindGuesses: readonly Outcome[];
}

/** Puts an outcome and its moves, all written already, on lines. */
export type Layout = (outcome: string, moves: readonly string[]) => string;

export const ON_ONE_LINE: Layout = (outcome, moves) => `${[outcome, ...moves].join(' ')}\n`;
export const MOVES_BELOW: Layout = (outcome, moves) => `${outcome}\n${moves.join(' ')}\n`;

/** A word for the outcome, and moves after a win. */
export function wordAndMoves<Position, Move>(
  words: Words,
  moveFormat: MoveFormat<Position, Move>,
): Omit<AnswerFormat<Position, Move>, 'write'> {
  const allWords = [words.win, words.loss];
  return {
    writeOutcome: (outcome) => (outcome === 'win' ? words.win : words.loss),
    read(output, position, maxMoves) {
      const outcome = output.oneOf(allWords) === words.win ? 'win' : 'loss';
      const moves: Move[] = [];
      const hasMove = (): boolean => !output.atEnd() && !allWords.includes(output.peek());
      while (outcome === 'win' && moves.length < maxMoves && hasMove()) moves.push(moveFormat.read(output, position));
      return { outcome, moves };
    },
    canStartWith: (token) => allWords.includes(token),
    blindGuesses: ['loss', 'win'],
  };
}

/** For a game for points. */
export function marginAndMove<Position, Move>(
  moveFormat: MoveFormat<Position, Move>,
): Omit<AnswerFormat<Position, Move>, 'write'> {
  return {
    writeOutcome: String,
    read: (output, position) => ({ outcome: output.bigint('the margin'), moves: [moveFormat.read(output, position)] }),
    canStartWith: (token) => /^-?\d+$/.test(token),
    blindGuesses: [0n],
  };
}

export function writeOutput<Position, Move>(
  format: AnswerFormat<Position, Move>,
  cases: readonly Position[],
  solve: AnySolve<Position, Move>,
): string {
  return cases.map((position) => format.write(solve(position))).join('');
}
