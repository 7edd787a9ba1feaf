import { abridge } from '../../problem/text.js';
import type { Program } from '../build/program.js';
import { asBuffer } from '../files.js';
import { buildContestants } from '../judge/contestants.js';
import { judge } from '../judge/judge.js';
import type { Limits, Package, Test } from '../package.js';
import type { Runner } from '../run/runner.js';
import { stress, type Counterexample } from '../stress/stress.js';
import { Subject } from '../stress/trials.js';
import type { Assessment, Evidence } from './result-store.js';

export interface CampProblem {
  readonly problem: Package;
  readonly tests: readonly Test[];
  readonly limits: Limits;
}

const MAX_TEXT_KEPT = 20_000;
/** A class has many slow solutions, and every step in shrinking a timeout costs a whole time limit. */
const TIMEOUT_BUDGET_IN_LIMITS = 2;
const BUDGET_SECONDS = 20;

function evidenceOf({ verdict, data, run, message, working, flaky }: Counterexample): Evidence {
  const text = (bytes: Uint8Array): string => abridge(asBuffer(bytes).toString(), MAX_TEXT_KEPT);
  return {
    verdict,
    input: text(data.input),
    expected: text(data.answer),
    actual: text(run.output),
    explanation: message,
    working,
    flaky,
  };
}

/** Judges one solution, and shrinks the first test that it fails. */
export async function assess(
  runner: Runner,
  { problem, tests, limits }: CampProblem,
  program: Program,
): Promise<Assessment> {
  const { contestants } = await buildContestants(runner, [{ program }], { sharesHeaders: true });
  const [result] = await judge(runner, problem, contestants, tests, { limits });
  const { verdict, score, message } = result!;
  const assessment = {
    verdict,
    score,
    message,
    subtasks: result!.subtasks.map(({ name, verdict, score }) => ({ name, verdict, score })),
  };

  const contestant = contestants[0]!;
  const failed = tests.find(({ name }) => name === result!.tests.find((test) => test.verdict !== 'AC')?.name);
  if (!failed || verdict === 'JE' || !('build' in contestant)) return assessment;
  const subject = new Subject(runner, problem, contestant.build, limits, failed.subtask);
  const budgetSeconds = verdict === 'TLE' ? TIMEOUT_BUDGET_IN_LIMITS * limits.timeSeconds : BUDGET_SECONDS;
  const { counterexample } = await stress(subject, { seconds: 0, seed: 0, start: failed.load(), budgetSeconds });
  runner.signal.throwIfAborted();
  return { ...assessment, counterexample: counterexample && evidenceOf(counterexample) };
}
