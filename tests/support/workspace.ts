import { afterAll } from 'vitest';
import { buildContestants } from '../../checker/judging/judge/contestants.js';
import { judge } from '../../checker/judging/judge/judge.js';
import type { Limits, Package } from '../../checker/judging/package.js';
import { Workspace } from '../../scripts/workspace/workspace.js';

/** One workspace for a whole test file, which saves starting the command line for each test. */
export function sharedWorkspace(jobs = 2, { sandbox = true } = {}) {
  const workspace = new Workspace(new AbortController().signal, jobs, sandbox);
  afterAll(() => workspace[Symbol.asyncDispose]());
  return workspace;
}

/** Judges one file on inputs given as text. */
export async function judgeFile(
  workspace: Workspace,
  problem: Package,
  path: string,
  inputs: string[],
  { sanitize, ...limits }: Partial<Limits> & { sanitize?: boolean } = {},
) {
  const tests = await Promise.all(
    inputs.map(async (text, index) => {
      const input = Buffer.from(text);
      const { answer } = await problem.model.answer(input);
      return { name: String(index), subtask: problem.manifest.subtasks[0]!.name, load: () => ({ input, answer }) };
    }),
  );
  const { contestants } = await buildContestants(workspace.runner, [{ program: { name: path, path } }], { sanitize });
  const [result] = await judge(workspace.runner, problem, contestants, tests, {
    limits: { ...problem.manifest.limits, ...limits },
  });
  return result!;
}
