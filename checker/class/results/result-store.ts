/**
 * Judges, shrinks and stores, for `camp` and `serve` alike. Those two only decide when each step is taken.
 *
 * A result is one file, named after all that its verdict depends on. So solutions with the same code share it, and a changed
 * solution, problem or limit finds none. It is written whole after each step, so a run that is killed loses nothing.
 */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { digest } from '../../common/cache.js';
import { causeOf, Refusal } from '../../common/refusal.js';
import { makeFolder, writeWhole } from '../../common/whole-file.js';
import type { Program } from '../../programs/program.js';
import type { Runner } from '../../programs/runner.js';
import { readIfSound } from '../stored.js';
import { assess, judgeError } from './assess.js';
import { ASSESSMENT, type Assessment, type ClassProblem } from './assessment.js';
import { shrinkFurther, type ShrinkingRound } from './counterexamples.js';

export const STORE_FOLDER = '.results';
const FORMAT_VERSION = 2;
/** Raise it when a release changes verdicts. Every stored result is then judged again. */
export const JUDGE_RULES: number = 2;
const STORED = z.object({ formatVersion: z.literal(FORMAT_VERSION), result: ASSESSMENT });

/** It is read from disk each time, since the counterexamples of a class would fill the memory. */
export class ResultFile {
  constructor(readonly path: string) {}

  /** A file that is missing or damaged only means that the work is done again. */
  read(): Assessment | undefined {
    return readIfSound(this.path, STORED)?.result;
  }

  write(result: Assessment): void {
    writeWhole(this.path, JSON.stringify({ formatVersion: FORMAT_VERSION, result }));
  }

  forget(): void {
    rmSync(this.path, { force: true });
  }
}

/** A solution, with the file for its result. */
export class StoredSolution<Problem extends ClassProblem = ClassProblem> {
  constructor(
    readonly problem: Problem,
    readonly program: Program,
    readonly result: ResultFile,
    /** The parts of its key that earlier formats had too. */
    readonly conditions: { readonly usesSandbox: boolean; readonly fingerprint: string },
  ) {}

  /** Judges it, and stores the result. A fault in judging gives a `JE`, which is not stored. */
  async judge(runner: Runner): Promise<Assessment> {
    const assessment = await assess(runner, this.problem, this.program).catch((error: unknown) =>
      judgeError(runner, error),
    );
    runner.signal.throwIfAborted();
    if (assessment.verdict === 'JE') return assessment;
    // A copy may have been judged meanwhile. The first result counts for both.
    const first = this.result.read();
    if (!first) this.result.write(assessment);
    return first ?? assessment;
  }

  /** One more round, which is stored. Requires: `before` is `unfinished`. */
  async shrink(runner: Runner, before: Assessment): Promise<ShrinkingRound> {
    const round = await shrinkFurther(runner, this.problem, this.program, before);
    runner.signal.throwIfAborted();
    this.result.write(round.assessment);
    return round;
  }
}

export class ResultStore {
  private readonly folder: string;

  constructor(outFolder: string) {
    this.folder = join(outFolder, STORE_FOLDER);
    try {
      makeFolder(this.folder);
    } catch (error) {
      throw new Refusal(`cannot make the folder ${this.folder}: ${causeOf(error)}`);
    }
  }

  /** The format's version is part of the key, so that no release overwrites the results of another. */
  async open<Problem extends ClassProblem>(
    runner: Runner,
    classProblem: Problem,
    source: Pick<Program, 'name' | 'path'>,
  ): Promise<StoredSolution<Problem>> {
    const { problem, tests, limits } = classProblem;
    const program = problem.protocol.prepare(source);
    const subtasks = [...new Set(tests.map(({ subtask }) => subtask))];
    const { used: usesSandbox } = await runner.sandboxStatus();
    const settings = JSON.stringify([FORMAT_VERSION, JUDGE_RULES, limits, subtasks, usesSandbox]);
    const fingerprint = await runner.fingerprint(program);
    const key = digest([settings, await problem.fingerprint(), fingerprint]);
    return new StoredSolution(classProblem, program, new ResultFile(join(this.folder, `${key}.json`)), {
      usesSandbox,
      fingerprint,
    });
  }
}
