import type { Limits, Package, Test, TestData } from '../package.js';
import type { RunResult } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';
import type { Contestant } from './contestants.js';
import { summarise, type SolutionResult } from './results.js';
import { runTests, type Policy } from './run-tests.js';

export interface JudgeOptions {
  readonly limits: Limits;
  /** Go on past the first failure of a subtask. */
  readonly allTests?: boolean;
  /** Called with each failure that ends up in the results. Those of one solution come in the order of the tests. */
  readonly onFailure?: (solution: string, test: Test, data: TestData, run: RunResult) => void;
}

const TIMEOUTS_IN_FULL = 2;

/** Each subtask is run to its first failure, unless the score or the solution's rules depend on later tests. */
function judgingPolicy({ manifest }: Package, { hasRules }: Contestant, { limits, allTests }: JudgeOptions): Policy {
  const partial = new Set(manifest.subtasks.filter(({ isPartial }) => isPartial).map(({ name }) => name));
  return {
    runsAhead: true,
    allow({ subtask }, earlier) {
      if (allTests || partial.has(subtask)) return limits.timeSeconds;
      const failures = earlier.filter(({ result }) => result.verdict !== 'AC' && result.subtask === subtask);
      if (failures.length > 0 && !hasRules) return 'skip';
      const timeouts = failures.filter(({ result }) => result.verdict === 'TLE');
      return timeouts.length >= TIMEOUTS_IN_FULL ? 'quick-try' : limits.timeSeconds;
    },
  };
}

export function judge(
  runner: Runner,
  problem: Package,
  contestants: readonly Contestant[],
  tests: readonly Test[],
  options: JudgeOptions,
): Promise<SolutionResult[]> {
  const { limits, onFailure } = options;
  return Promise.all(
    contestants.map(async (contestant, place) => {
      if (!('build' in contestant)) return summarise(problem, contestant, []);
      const solution = contestant.program.name;
      const results = await runTests(runner, problem, contestant.build, {
        tests,
        limits,
        policy: judgingPolicy(problem, contestant, options),
        onStart: ({ name }, index) =>
          runner.onProgress({
            activity: `Judging ${solution} on ${name}`,
            share: (place + index / tests.length) / contestants.length,
          }),
        onFailure: onFailure && ((test, run) => onFailure(solution, test, test.load(), run)),
      });
      return summarise(problem, contestant, results);
    }),
  );
}
