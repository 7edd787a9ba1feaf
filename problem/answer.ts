import type { Problem } from './problem.js';
import type { Reader } from './reader.js';
import type { Outcome } from './rules.js';

/** The answer to one case: no move after a loss, otherwise as many best moves as the problem asks for. */
export interface Answer<Move> {
  readonly outcome: Outcome;
  readonly moves: readonly Move[];
}

export type Solve<Position, Move> = (position: Position) => Answer<Move>;

const OUTCOME_WORDS = ['WINNING', 'LOSING'];

export function writeOutcome(outcome: Outcome): string {
  if (typeof outcome === 'bigint') return String(outcome);
  return outcome === 'win' ? 'WINNING' : 'LOSING';
}

/** With its final line break. */
export function writeAnswer<Position, Move>(problem: Problem<Position, Move>, answer: Answer<Move>): string {
  const outcome = writeOutcome(answer.outcome);
  const moves = answer.moves.map((move) => problem.moveFormat.write(move));
  return problem.asks === 'every-winning-move'
    ? `${outcome}\n${moves.join(' ')}\n`
    : `${[outcome, ...moves].join(' ')}\n`;
}

export function writeOutput<Position, Move>(
  problem: Problem<Position, Move>,
  cases: readonly Position[],
  solve: Solve<Position, Move>,
): string {
  return cases.map((position) => writeAnswer(problem, solve(position))).join('');
}

/** Reads tokens whatever lines they are on. Stops after `maxMoves`, so that an endless list is never stored. */
export function readAnswer<Position, Move>(
  problem: Problem<Position, Move>,
  output: Reader,
  position: Position,
  maxMoves: number,
): Answer<Move> {
  const readMove = (): Move => problem.moveFormat.read(output, position);
  if (problem.rules.gain) return { outcome: output.bigint('the margin'), moves: [readMove()] };

  const outcome = output.oneOf(OUTCOME_WORDS) === 'WINNING' ? 'win' : 'loss';
  const moves: Move[] = [];
  const hasMove = (): boolean => !output.atEnd() && !OUTCOME_WORDS.includes(output.peek());
  while (outcome === 'win' && moves.length < maxMoves && hasMove()) moves.push(readMove());
  return { outcome, moves };
}

export function startsAnswer<Position, Move>(problem: Problem<Position, Move>, token: string): boolean {
  return problem.rules.gain ? /^-?\d+$/.test(token) : OUTCOME_WORDS.includes(token);
}

/** The answer of a game that is won or lost: won by this move, or lost if there is none. */
export function wonBy<Move>(move: Move | undefined): Answer<Move> {
  return move === undefined ? { outcome: 'loss', moves: [] } : { outcome: 'win', moves: [move] };
}
