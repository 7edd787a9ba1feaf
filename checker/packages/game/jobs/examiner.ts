import { requireWithin, writeInput } from '../../../../problem/input.js';
import { fits } from '../../../../problem/limits.js';
import { ReadError } from '../../../../problem/reader.js';
import { findUntidiness } from '../../../../problem/untidiness.js';
import { asBuffer } from '../../../common/files.js';
import type { OutputCheck, Fault, Validation } from '../../../judging/package.js';
import type { GameCore } from './core.js';
import { decode, encode } from '../utf8.js';

const UNFAIR = 'the solution cannot win this game: let the other side start';

export function faultOf(error: unknown): Fault {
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
    const { exchange, kind } = this.core;
    const output = exchange.modelOutput(this.core.rulesCheck.checked(cases));
    const givenText = given ? decode(given) : output;
    // An interactive test does not use its answer file, which is often empty.
    const check = kind.exchange !== 'dialogue' && givenText !== output ? exchange.check(cases, givenText) : undefined;
    return { answer: encode(output), faultInGiven: check?.verdict === 'WA' ? check.message : undefined };
  }

  /** Latin-1 makes one character of each byte, so a message can show bytes that are not valid UTF-8. */
  check(input: Uint8Array, output: Uint8Array): OutputCheck {
    const cases = this.core.prepared(this.core.read(input).cases);
    return this.core.exchange.check(cases, asBuffer(output).toString('latin1'));
  }
}
