import { kindOf } from './kind.js';
import { findExcess, type Bounds } from './limits.js';
import type { Problem } from './problem.js';
import { ReadError, Reader } from './reader.js';
import { abridge, counted, quote } from './text.js';
import { unlessThrown } from './unless-thrown.js';

export interface Input<Position> {
  readonly cases: Position[];
  /** The line on which each case starts. */
  readonly lines: number[];
}

/** Reads a file as people save them: blanks, blank lines and CRLF do not matter. Throws a `ReadError`. */
export function readInput<Position, Move>(problem: Problem<Position, Move>, text: string): Input<Position> {
  const reader = Reader.ofInputFile(text);
  if (reader.atEnd()) throw new ReadError(1, 1, 'the file is empty');

  const { caseFormat } = problem;
  const { hasCaseCount } = kindOf(problem);
  const count = hasCaseCount ? reader.integer(`the number of ${caseFormat.noun}s`, 1) : 1;
  const promise = hasCaseCount
    ? `line ${reader.line} promises ${counted(count, caseFormat.noun)}`
    : `a file holds one ${caseFormat.noun}`;
  const input: Input<Position> = { cases: [], lines: [] };
  reader.endLine();
  while (input.cases.length < count) {
    if (reader.atEnd()) reader.fail(`${promise}, but the file ends after ${input.cases.length}`);
    input.lines.push(reader.upcomingLine);
    input.cases.push(caseFormat.read(reader));
    reader.endLine();
  }
  if (!reader.atEnd()) reader.fail(`${promise}, but more follows: ${quote(reader.restOfLine())}`);
  return input;
}

export function writeInput<Position, Move>(problem: Problem<Position, Move>, cases: readonly Position[]): string {
  const count = kindOf(problem).hasCaseCount ? `${cases.length}\n` : '';
  return `${count}${cases.map((position) => `${problem.caseFormat.write(position)}\n`).join('')}`;
}

/** Throws a `ReadError` at the first case that breaks a limit. `whose` names the limits in the message. */
export function requireWithin<Position>(bounds: Bounds<Position>, input: Input<Position>, whose: string): void {
  const excess = findExcess(bounds, input.cases);
  if (excess) throw new ReadError(input.lines[excess.caseIndex]!, 1, `${excess.reason} (${whose})`);
}

export function solveBounds<Position, Move>(problem: Problem<Position, Move>): Bounds<Position> {
  const limits = problem.solveLimits ?? problem.subtasks.at(-1)!.limits.map((limit) => ({ ...limit, per: 'case' }));
  return { maxCases: Infinity, limits };
}

/** A position in one short line, for messages. */
export function showPosition<Position, Move>({ caseFormat }: Problem<Position, Move>, position: Position): string {
  return abridge(caseFormat.show?.(position) ?? caseFormat.write(position).replaceAll('\n', ' / '), 80);
}

/** One case alone, as `caseFormat.write` gives it. Throws a `ReadError`. */
export function readCase<Position, Move>({ caseFormat }: Problem<Position, Move>, text: string): Position {
  return caseFormat.read(new Reader(text, 'input'));
}

/** The case that a solution would read if this position were written, or nothing if that is not a valid case. */
export function reread<Position, Move>(problem: Problem<Position, Move>, position: Position): Position | undefined {
  return unlessThrown(ReadError, () => readCase(problem, problem.caseFormat.write(position)));
}
