import type { Program } from '../../programs/program.js';
import { isOutputs } from '../../programs/languages/outputs.js';
import { buildContestants } from '../../judging/judge/contestants.js';
import { judge } from '../../judging/judge/judge.js';
import { explainFault } from '../../programs/run/machine-faults.js';
import { Subject } from '../../judging/judge/trials.js';
import type { Test } from '../../judging/package.js';
import type { RunResult } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';
import type { Assessment, ClassProblem } from './assessment.js';
import { textsOf } from './counterexamples.js';
import { reportOnOutputs } from './outputs-report.js';

/** The result of a solution whose judging threw. If the run is being stopped, that is thrown on. */
export function judgeError(runner: Runner, error: unknown): Assessment {
  runner.signal.throwIfAborted();
  return { verdict: 'JE', score: 0, message: explainFault(error as Error), subtasks: [] };
}

interface Failure extends Partial<Pick<Assessment, 'verdict' | 'message'>> {
  readonly test: Test;
  readonly run: RunResult;
}

/** Judges one solution. The first test that it fails, or else loses points on, is its counterexample, which is still to be shrunk. */
export async function assess(
  runner: Runner,
  { problem, tests, limits }: ClassProblem,
  program: Program,
): Promise<Assessment> {
  const { contestants } = await buildContestants(runner, [{ program }]);
  const [contestant] = contestants;
  let first: Failure | undefined;
  const [result] = await judge(runner, problem, contestants, tests, {
    limits,
    allTests: isOutputs(program),
    onFailure(_solution, test, _data, run) {
      first ??= { test, run };
    },
  });
  const { verdict, score, message } = result!;
  const subtasks = result!.subtasks.map(({ name, verdict, score }) => ({ name, verdict, score }));
  const assessment = { verdict, score, message, subtasks };
  if (isOutputs(program) && verdict !== 'JE')
    return { ...assessment, message: reportOnOutputs(problem, result!.tests) };
  const partial = verdict === 'AC' && result!.tests.find(({ share }) => share !== undefined);
  if (partial && 'build' in contestant!) {
    const test = tests.find(({ name }) => name === partial.name)!;
    const trial = await new Subject(runner, problem, contestant.build, limits, test.subtask).tryAsGiven(test.load());
    if (trial.verdict === 'WA') first = { ...trial, test };
  }
  if (!first || verdict === 'JE') return assessment;

  const { test, run } = first;
  return {
    ...assessment,
    counterexample: {
      verdict: first.verdict ?? verdict,
      ...textsOf(test.load(), run.output),
      explanation: first.message ?? message,
      working: [],
      flaky: false,
      shrinkage: 'cut-short',
    },
    unfinished: { subtask: test.subtask, test: test.name, roundsDone: 0 },
  };
}
