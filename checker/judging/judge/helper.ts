import { quickestForm, type Build } from '../../programs/build/builder.js';
import { CompileError, type Program } from '../../programs/program.js';
import type { Limits } from '../package.js';
import { Refusal } from '../../common/refusal.js';
import type { RunResult } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';
import { describeFailure, failureOf } from './failures.js';

/** A program on the problem's side failed. That is never the fault of a solution. */
export class HelperFault extends Refusal {}

/** If a helper fails in the work, its message starts with `where`, such as "with seed 3, ". */
export function sayingWhere<Result>(where: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    throw error instanceof HelperFault ? new HelperFault(where + error.message) : error;
  });
}

/** A generator, reference, validator or checker. If it fails, the error names it, and not the solution. */
export class Helper {
  private constructor(
    private readonly runner: Runner,
    /** "the generator gen.py" */
    readonly title: string,
    readonly build: Build,
    readonly limits: Limits,
  ) {}

  static async build(runner: Runner, role: string, program: Program, limits: Limits): Promise<Helper> {
    const title = `the ${role} ${program.name}`;
    try {
      return new Helper(runner, title, quickestForm(await runner.build({ ...program, isHelper: true })), limits);
    } catch (error) {
      throw error instanceof CompileError
        ? new HelperFault(`${title} does not compile:\n${error.message.trim()}`)
        : error;
    }
  }

  /** Throws a `HelperFault` if it passes a limit or crashes. An exit that `allowsExit` accepts is not a crash. */
  async run(
    input: Uint8Array,
    args: readonly string[] = [],
    allowsExit?: (exit: RunResult['exit']) => boolean,
    sharedFolders?: readonly string[],
  ): Promise<RunResult> {
    const run = await this.runner.run(this.build, this.limits, input, args, sharedFolders);
    const failure = failureOf(run, this.build, this.limits);
    if (!failure || (failure.verdict === 'RE' && allowsExit?.(run.exit))) return run;
    throw new HelperFault(describeFailure(this.title, failure));
  }
}

/** Generous, because a reference is often a brute force. */
export function helperLimits(solution: Limits): Limits {
  return {
    outputMiB: solution.outputMiB,
    timeSeconds: Math.max(5, 3 * solution.timeSeconds),
    memoryMiB: Math.max(2048, solution.memoryMiB),
  };
}
