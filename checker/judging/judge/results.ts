import type { Verdict } from '../../../problem/verdict.js';
import type { Grade, TestVerdict, Package } from '../package.js';
import type { RunResult } from '../../programs/run/process.js';
import type { Contestant } from './contestants.js';
import { HelperFault } from './helper.js';

export type Usage = Pick<RunResult, 'cpuMs' | 'wallMs' | 'memoryKiB'>;

export interface TestResult extends Usage, TestVerdict {
  /** An excerpt. */
  readonly stderr: string;
  /** It ended within the limits, but there was no answer to compare its output with. */
  readonly isUnchecked?: boolean;
}

/** Its usage is the largest of any of its tests. */
export interface SubtaskResult extends Usage {
  readonly name: string;
  readonly verdict: Verdict;
  readonly score: number;
  readonly expected?: readonly Verdict[];
  /** Every one of its tests is unchecked. */
  readonly isUnchecked?: boolean;
}

export interface SolutionResult {
  readonly solution: string;
  readonly verdict: Verdict;
  /** Of the first failure, or from the compiler. */
  readonly message: string;
  readonly score: number;
  /** Whether it met its expected verdicts; without any, whether it was accepted. */
  readonly asExpected: boolean;
  /** Which of the package's rules it broke, where there are rules beyond the verdicts of subtasks. */
  readonly unmet?: readonly string[];
  readonly subtasks: readonly SubtaskResult[];
  readonly tests: readonly TestResult[];
}

/** The time that counts: CPU time where it was measured. */
export function timeMs(usage: Usage): number {
  return usage.cpuMs ?? usage.wallMs;
}

/** The first failure decides, except that a fault of the judge is never hidden behind one. */
function deciding(tests: readonly TestResult[]): TestResult | undefined {
  return tests.find((test) => test.verdict === 'JE') ?? tests.find((test) => test.verdict !== 'AC');
}

export function peakUsage(runs: readonly Usage[]): Usage {
  const peak = (field: keyof Usage): number | null =>
    runs.reduce<number | null>((most, run) => (run[field] === null ? most : Math.max(most ?? 0, run[field])), null);
  return { cpuMs: peak('cpuMs'), wallMs: peak('wallMs') ?? 0, memoryKiB: peak('memoryKiB') };
}

/** A package may find that its own scores break its rules. The solution then has a `JE`, and no score. */
function gradeOf(problem: Package, tests: readonly TestResult[]): { grade?: Grade; fault?: string } {
  try {
    return { grade: problem.tests.grade(tests) };
  } catch (error) {
    if (!(error instanceof HelperFault)) throw error;
    return {
      grade: { total: 0, bySubtask: new Map(problem.manifest.subtasks.map(({ name }) => [name, 0])) },
      fault: error.message,
    };
  }
}

/** Only a package's own solutions have rules. A user's file has none, even if it has the same name as one of them. */
export function brokenRules(
  problem: Package,
  { hasRules, program }: Contestant,
  tests: readonly TestVerdict[],
): string[] {
  return hasRules ? problem.tests.brokenRules(program.name, tests) : [];
}

export function summarise(problem: Package, contestant: Contestant, tests: readonly TestResult[]): SolutionResult {
  const solution = contestant.program.name;
  if ('compileError' in contestant) {
    return {
      solution,
      verdict: 'CE',
      message: contestant.compileError,
      score: 0,
      asExpected: false,
      subtasks: [],
      tests,
    };
  }
  const { grade, fault } = gradeOf(problem, tests);
  const broken = contestant.hasRules ? brokenRules(problem, contestant, tests) : undefined;
  const unmet = fault === undefined ? broken : [`cannot be scored (JE): ${fault}`];
  const subtasks = problem.manifest.subtasks.flatMap(({ name, points }): SubtaskResult[] => {
    const own = tests.filter((test) => test.subtask === name);
    if (own.length === 0) return [];
    const verdict = deciding(own)?.verdict ?? 'AC';
    const leastShare = own.reduce((least, { share = 1 }) => Math.min(least, share), 1);
    const score = grade?.bySubtask.get(name) ?? (verdict === 'AC' ? Number((leastShare * points).toPrecision(12)) : 0);
    return [{ name, verdict, score, expected: contestant.expected?.[name], ...peakUsage(own) }];
  });
  return {
    solution,
    verdict: fault === undefined ? (deciding(tests)?.verdict ?? 'AC') : 'JE',
    message: fault ?? deciding(tests)?.message ?? '',
    score: grade?.total ?? subtasks.reduce((sum, subtask) => sum + subtask.score, 0),
    asExpected: subtasks.every(({ verdict, expected = ['AC'] }) => expected.includes(verdict)) && !unmet?.length,
    unmet,
    subtasks,
    tests,
  };
}
