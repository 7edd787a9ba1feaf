import pLimit from 'p-limit';
import { CompileError } from '../build/program.js';
import { digest } from '../cache.js';
import type { Runner } from '../run/runner.js';
import { assess, type CampProblem } from './assess.js';
import type { Assessment, ResultStore } from './result-store.js';
import type { Submission } from './submissions.js';

export interface Judged extends Submission, Assessment {
  /** False if it is the stored result of an earlier run. */
  readonly isFresh: boolean;
}

function problemDigest({ problem, tests, limits }: CampProblem): string {
  const data = tests.map((test) => {
    const { input, answer } = test.load();
    return digest([test.name, test.subtask, input, answer]);
  });
  return digest([JSON.stringify([problem.id, problem.subtasks, limits]), ...data]);
}

const unjudged = (verdict: 'CE' | 'JE', error: unknown): Assessment => ({
  verdict,
  score: 0,
  message: (error as Error).message,
  subtasks: [],
});

/**
 * Judges each submission whose code, tests or limits have changed. What stops one, such as a missing compiler, is its `JE`,
 * is not stored, and stops no other.
 */
export async function judgeSubmissions(
  runner: Runner,
  problems: ReadonlyMap<string, CampProblem>,
  submissions: readonly Submission[],
  store: ResultStore,
  onJudged: (count: number) => void,
): Promise<Judged[]> {
  const sandbox = String((await runner.sandboxStatus()).used);
  const digests = new Map([...problems].map(([id, problem]) => [id, problemDigest(problem)]));
  let count = 0;

  const judgeOne = async (submission: Submission): Promise<Assessment & { isFresh: boolean }> => {
    const problem = problems.get(submission.problem)!;
    const own = { name: `${submission.student}/${submission.file}`, path: submission.path };
    const program = problem.problem.complete?.(own) ?? own;
    const key = digest([digests.get(submission.problem)!, sandbox, await runner.fingerprint(program)]);
    const stored = store.read(key);
    if (stored) return { ...stored, isFresh: false };
    const assessment = await assess(runner, problem, program);
    if (assessment.verdict !== 'JE') store.write(key, assessment);
    return { ...assessment, isFresh: true };
  };

  return pLimit(runner.jobs).map(submissions, async (submission) => {
    const assessment = await judgeOne(submission).catch((error: unknown) => {
      runner.signal.throwIfAborted();
      return { ...unjudged(error instanceof CompileError ? 'CE' : 'JE', error), isFresh: true };
    });
    onJudged(++count);
    return { ...submission, ...assessment };
  });
}
