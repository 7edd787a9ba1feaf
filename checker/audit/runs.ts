/** Runs each solution on each test at most once, and no further than the checks need. */
import type { Build } from '../build/builder.js';
import type { Contestant } from '../judge/contestants.js';
import { excerptOf } from '../judge/failures.js';
import { glanceSeconds } from '../judge/judge.js';
import { brokenRules, timeMs, type TestResult } from '../judge/results.js';
import type { Package, Test, TestData } from '../package.js';
import type { Audited } from './subject.js';

export interface Run extends TestResult {
  /** It was ended for its time, so it needs more than it shows. */
  readonly isCutOff: boolean;
  /** It ended after the time limit, and was wrong as well. */
  readonly lateFault?: string;
}

export interface Trial {
  readonly contestant: Contestant;
  readonly runs: readonly Run[];
}

const USUAL_MARGINS = { accepted: 3, tooSlow: 1.5 };
/** How long a solution goes on after it is rejected, to show which other tests reject it. */
const MATRIX_BUDGET_MS = 4000;
const GLANCE_BUDGET_MS = 2000;

export const marginsOf = (problem: Package): typeof USUAL_MARGINS => problem.manifest.timeMargins ?? USUAL_MARGINS;

export const isMeantToPass = ({ role }: Contestant): boolean => role === 'reference' || role === 'correct';

/** Whether it has to fail on some test, though no subtask is named for that. */
export function mustFailSomewhere({ problem, tests }: Audited, contestant: Contestant): boolean {
  if (isMeantToPass(contestant)) return false;
  const passes = tests.map(({ name, subtask }) => ({ name, subtask, verdict: 'AC' as const, message: '' }));
  return !contestant.expected || brokenRules(problem, contestant, passes).length > 0;
}

export function isDerivedSearch({ role, program }: Contestant): boolean {
  return role === 'search' && ['backtracking', 'memo'].includes(program.name);
}

/** With room beyond the limit, so that a test which stops a solution for its time does so by a margin. */
export async function stops({ runner, problem, limits }: Audited, build: Build, data: TestData): Promise<boolean> {
  const timeSeconds = limits.timeSeconds * marginsOf(problem).tooSlow;
  const { verdict } = await problem.protocol.run(runner, build, data, { ...limits, timeSeconds });
  return verdict !== 'AC' && verdict !== 'JE';
}

async function runFor(audited: Audited, build: Build, test: Test, timeSeconds: number): Promise<Run> {
  const { runner, problem, limits } = audited;
  const { verdict, message, score, run } = await problem.protocol.run(runner, build, test.load(), {
    ...limits,
    timeSeconds,
  });
  const { cpuMs, wallMs, memoryKiB } = run;
  const { name, subtask } = test;
  const isCutOff = verdict === 'TLE';
  const usage = { cpuMs, wallMs, memoryKiB, stderr: excerptOf(run.stderr) };
  const result = { name, subtask, verdict, message, score, isCutOff, ...usage };
  if (verdict === 'JE' || verdict === 'MLE' || timeMs(run) <= 1000 * limits.timeSeconds) return result;
  return {
    ...result,
    verdict: 'TLE',
    score: undefined,
    message: `used more than the limit of ${limits.timeSeconds} s`,
    lateFault: isCutOff || verdict === 'AC' ? undefined : `${verdict}: ${message}`,
  };
}

function secondsFor({ problem, limits }: Audited, contestant: Contestant, subtask: string): number {
  const margins = marginsOf(problem);
  if (isDerivedSearch(contestant)) return limits.timeSeconds;
  const mayTimeOut = isMeantToPass(contestant) && contestant.expected?.[subtask]?.includes('TLE');
  return limits.timeSeconds * (mayTimeOut ? 1 / margins.accepted : margins.tooSlow);
}

async function runAll(audited: Audited, contestant: Contestant, wantsMatrix: boolean): Promise<Run[]> {
  if (!('build' in contestant)) return [];
  const { runner, problem, limits, tests } = audited;
  const runs: Run[] = [];
  let spentMs = 0;
  let glancedMs = 0;
  for (const test of tests) {
    const inSubtask = runs.filter((run) => run.subtask === test.subtask);
    const { includes } = problem.manifest.subtasks.find(({ name }) => name === test.subtask)!;
    const isOutOfTime = runs.some((run) => run.isCutOff && [...includes, test.subtask].includes(run.subtask));
    const isRejected = inSubtask.some(({ verdict }) => verdict !== 'AC' && verdict !== 'TLE');
    const isSearch = contestant.role === 'search';
    if (isSearch && runs.some(({ verdict, isCutOff }) => isCutOff || verdict === 'MLE')) break;
    if (isOutOfTime && (isRejected || isMeantToPass(contestant) || glancedMs > GLANCE_BUDGET_MS)) continue;
    // Rules that speak of every test need every test.
    if (isRejected && !contestant.hasRules && !(wantsMatrix && spentMs < MATRIX_BUDGET_MS)) continue;

    runner.onProgress({ activity: `Judging ${contestant.program.name} on ${test.name}` });
    const seconds = isOutOfTime ? glanceSeconds(limits) : secondsFor(audited, contestant, test.subtask);
    const run = await runFor(audited, contestant.build, test, seconds);
    spentMs += timeMs(run);
    if (isOutOfTime) glancedMs += run.wallMs;
    // A glance is too short to show a timeout.
    if (!isOutOfTime || run.verdict !== 'TLE') runs.push(run);
  }
  return runs;
}

/** Solutions run side by side and their tests in turn, so that a slow one times out only once. */
export function runSolutions(
  audited: Audited,
  contestants: readonly Contestant[],
  wantsMatrix: boolean,
): Promise<Trial[]> {
  return audited.runner.schedule.map(contestants, async (contestant) => ({
    contestant,
    runs: await runAll(audited, contestant, wantsMatrix),
  }));
}
