import { writeAnswer, writeOutcome, type Answer } from '../../problem/answer.js';
import type { SearchName } from '../../problem/game.js';
import { requireWithin, showPosition, solveBounds, writeInput } from '../../problem/input.js';
import { fits } from '../../problem/limits.js';
import { ReadError } from '../../problem/reader.js';
import { abridge, capitalise } from '../../problem/text.js';
import { findUntidiness } from '../../problem/untidiness.js';
import { asBuffer } from '../files.js';
import type { Check, Fault, Ruling, Validation } from '../package.js';
import { decode, encode, type GameCore } from './core.js';
import type { Play, Step } from './referee.js';

export interface SolvedCase {
  readonly answer: string;
  /** Empty unless it was asked for. */
  readonly working: readonly string[];
  /** The working was asked for, and the reference does not take the search's answer for right. */
  readonly referenceDisagrees?: true;
}

const UNFAIR = 'the solution cannot win this game: let the other side start';

function faultOf(error: unknown): Fault {
  if (!(error instanceof ReadError)) throw error;
  return { line: error.line, column: error.column, reason: error.reason };
}

/** Validates, answers and checks the inputs and outputs that a game is given. */
export class Examiner<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  validate(bytes: Uint8Array): Validation {
    const { problem } = this.core.game;
    try {
      const input = this.core.read(bytes);
      const subtasks = problem.subtasks.filter((subtask) => fits(subtask, input.cases)).map(({ name }) => name);
      const last = problem.subtasks.at(-1)!;
      if (subtasks.length === 0) requireWithin(last, input, `the limit of ${last.name}, the last subtask`);
      if (!input.cases.every((position) => this.core.explainer.isFair(position))) throw new ReadError(1, 1, UNFAIR);
      const clean = writeInput(problem, input.cases);
      const untidiness = findUntidiness(asBuffer(bytes).toString(), clean);
      return untidiness
        ? { kind: 'untidy', subtasks, fault: faultOf(untidiness), clean: encode(clean) }
        : { kind: 'valid', subtasks };
    } catch (error) {
      return { kind: 'invalid', fault: faultOf(error) };
    }
  }

  answer(input: Uint8Array, given?: Uint8Array): { answer: Uint8Array; faultInGiven?: string } {
    const { cases } = this.core.read(input);
    const output = this.core.outputFor(cases);
    // An interactive test has no use for its answer file, which is often empty.
    const givenText = given && this.core.game.problem.asks !== 'play' ? decode(given) : undefined;
    const check =
      givenText === undefined || givenText === output ? undefined : this.core.checker.check(cases, givenText);
    return { answer: encode(output), faultInGiven: check?.verdict === 'WA' ? check.message : undefined };
  }

  /** Latin-1 keeps every byte of the output apart, so that one that is not UTF-8 can be shown. */
  check(input: Uint8Array, output: Uint8Array): Check {
    const cases = this.core.prepared(this.core.read(input).cases);
    const text = asBuffer(output).toString('latin1');
    if (this.core.game.problem.asks !== 'play') return this.core.checker.check(cases, text);
    const ruling = this.core.referee.replay(cases[0]!, text);
    return ruling.verdict === 'AC'
      ? { verdict: 'AC' }
      : { verdict: ruling.verdict, message: `${ruling.message}\n${ruling.transcript}` };
  }

  openPlay(input: Uint8Array): Step<Position> {
    return this.core.referee.open(this.core.read(input).cases[0]!);
  }

  hear(play: Play<Position>, line: string): Step<Position> {
    return this.core.referee.hear(play, line);
  }

  rule(play: Play<Position>): Ruling {
    return this.core.referee.rule(play);
  }

  /** Why an input cannot be solved or checked. It may lie beyond the subtasks. */
  faultForSolving(bytes: Uint8Array): Fault | undefined {
    try {
      requireWithin(solveBounds(this.core.game.problem), this.core.read(bytes), 'the most that the reference takes');
      return undefined;
    } catch (error) {
      return faultOf(error);
    }
  }

  solve(bytes: Uint8Array, method: SearchName | 'reference', explain: boolean): SolvedCase[] {
    const { problem } = this.core.game;
    const { cases } = this.core.read(bytes);
    if (method === 'reference' || explain) this.core.prepared(cases);
    const solve =
      method === 'reference'
        ? (position: Position) => this.core.explainer.solve(position)
        : this.core.game.search(method);
    return cases.map((position, index) => {
      const name = `${problem.caseFormat.noun} ${index + 1}`;
      this.core.report({ activity: `Solving ${name}`, share: index / cases.length });
      const answer = solve(position);
      const solved = { answer: writeAnswer(problem, answer), working: [] };
      if (!explain) return solved;
      const heading = `${capitalise(name)}, "${showPosition(problem, position)}": ${writeOutcome(answer.outcome)}`;
      if (method === 'reference' || this.referenceAgrees(position, answer))
        return { ...solved, working: [heading, ...this.core.explainer.working(position, undefined, answer)] };
      return { ...solved, working: [heading, ...this.disagreement(position, method)], referenceDisagrees: true };
    });
  }

  private referenceAgrees(position: Position, { outcome, moves }: Answer<Move>): boolean {
    const { explainer, game } = this.core;
    const own = explainer.solve(position);
    const written = (some: Answer<Move>['moves']): string => writeAnswer(game.problem, { outcome, moves: some });
    if (own.outcome !== outcome) return false;
    if (game.problem.asks === 'every-winning-move') return written(own.moves) === written(moves);
    return moves.every((move) => explainer.worth(position, move) === outcome);
  }

  /** The reference's working would argue against the answer above it, so it is left out. */
  private disagreement(position: Position, method: SearchName): string[] {
    const { explainer, game } = this.core;
    const own = writeAnswer(game.problem, explainer.solve(position)).trim().replaceAll('\n', ' ');
    return [
      `The reference disagrees with ${method}, and answers "${abridge(own, 80)}".`,
      `${capitalise(method)} follows from the rules alone, so the fault is in the reference or in the rules.`,
      "For the reference's working, use --with reference.",
    ];
  }
}
