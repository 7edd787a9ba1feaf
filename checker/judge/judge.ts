import type { Limits, Package, Test, TestData } from '../package.js';
import type { RunResult } from '../run/process.js';
import type { Runner } from '../run/runner.js';
import type { Contestant } from './contestants.js';
import { summarise, type SolutionResult, type TestResult } from './results.js';
import { excerptOf } from './failures.js';

export interface JudgeOptions {
  readonly limits: Limits;
  /** Go on past the first failure of a subtask. */
  readonly allTests?: boolean;
  /** Called with each failure that ends up in the results. */
  readonly onFailure?: (solution: string, test: Test, data: TestData, run: RunResult) => void;
}

const TIMEOUTS_IN_FULL = 2;

/**
 * For a solution known to be too slow, whose other tests are run only to see whether it is wrong as well. A timeout under this
 * limit proves nothing, and such a test counts as not run.
 */
export function glanceSeconds({ timeSeconds }: Limits): number {
  return Math.min(timeSeconds, Math.max(0.25, timeSeconds / 10));
}

/**
 * Judges each subtask to its first failure, unless the score or what is expected of the solution depends on later tests.
 * The results are those of running the tests in order, whatever the jobs.
 */
export function judge(
  runner: Runner,
  problem: Package,
  contestants: readonly Contestant[],
  tests: readonly Test[],
  { limits, allTests, onFailure }: JudgeOptions,
): Promise<SolutionResult[]> {
  const total = tests.length * contestants.filter((contestant) => 'build' in contestant).length;
  const partial = new Set(problem.manifest.subtasks.filter(({ isPartial }) => isPartial).map(({ name }) => name));
  let started = 0;

  return Promise.all(
    contestants.map(async (contestant) => {
      if (!('build' in contestant)) return summarise(problem, contestant, []);
      const solution = contestant.program.name;
      const firstFailure = new Map<string, number>();
      const goesOn = (test: Test): boolean => allTests || contestant.hasRules === true || partial.has(test.subtask);
      const counts = (test: Test, index: number): boolean =>
        goesOn(test) || index <= (firstFailure.get(test.subtask) ?? index);
      const timeouts = new Map<string, number>();
      const results: TestResult[] = [];
      const failedRuns = new Map<number, RunResult>();

      await runner.schedule.map(tests, async (test, index) => {
        const share = started++ / total;
        if (!counts(test, index)) return;
        runner.onProgress({ activity: `Judging ${solution} on ${test.name}`, share });
        const isGlance =
          !allTests &&
          !partial.has(test.subtask) &&
          contestant.hasRules === true &&
          (timeouts.get(test.subtask) ?? 0) >= TIMEOUTS_IN_FULL;
        const allowed = isGlance ? { ...limits, timeSeconds: glanceSeconds(limits) } : limits;
        const { verdict, message, score, run } = await problem.protocol.run(
          runner,
          contestant.build,
          test.load(),
          allowed,
        );
        if (verdict === 'TLE' && isGlance) return;
        if (verdict === 'TLE') timeouts.set(test.subtask, (timeouts.get(test.subtask) ?? 0) + 1);
        const { cpuMs, wallMs, memoryKiB } = run;
        const { name, subtask } = test;
        results[index] = {
          name,
          subtask,
          verdict,
          cpuMs,
          wallMs,
          memoryKiB,
          message,
          score,
          stderr: excerptOf(run.stderr),
        };
        if (verdict === 'AC') return;
        firstFailure.set(subtask, Math.min(index, firstFailure.get(subtask) ?? index));
        if (goesOn(test)) onFailure?.(solution, test, test.load(), run);
        else if (onFailure) failedRuns.set(index, run);
      });

      for (const [index, run] of failedRuns) {
        const test = tests[index]!;
        if (counts(test, index)) onFailure?.(solution, test, test.load(), run);
      }
      return summarise(
        problem,
        contestant,
        results.filter((_, index) => counts(tests[index]!, index)),
      );
    }),
  );
}
