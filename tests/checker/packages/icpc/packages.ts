/** Small packages for the tests. Their problem: print twice the number that is read. */
import { buildContestants } from '../../../../checker/judging/judge/contestants.js';
import { judge } from '../../../../checker/judging/judge/judge.js';
import { subtasksUpTo, type Package } from '../../../../checker/judging/package.js';
import type { Workspace } from '../../../../scripts/workspace/workspace.js';
import { folderWith } from '../../../support/files.js';

export type Files = Record<string, string | Uint8Array>;

/** Shell scripts start in a millisecond and need no compiler. */
export const sh = (body: string) => `#!/bin/sh\n${body}\n`;
/** Right, except for what `cases` says: `3) exit 1;;`. */
export const doubling = (cases = '') => sh(`read n; case $n in ${cases} *) echo $((2 * n));; esac`);
export const SPIN = 'while :; do :; done';
export const MODERN = 'problem_format_version: 2025-09\nname: Twice\n';

export const testsOf = (numbers: Record<string, number>): Files =>
  Object.fromEntries(
    Object.entries(numbers).flatMap(([name, n]) => [
      [`data/${name}.in`, `${n}\n`],
      [`data/${name}.ans`, `${2 * n}\n`],
    ]),
  );

export const TWICE: Files = {
  'problem.yaml': MODERN,
  ...testsOf({ 'sample/1': 1, 'secret/2': 2, 'secret/3': 3, 'secret/4': 4 }),
  'input_validators/range/run': sh('read n; [ "$n" -le "${1:-100}" ] && exit 42; echo "$n is too large" >&2; exit 43'),
  'submissions/accepted/good.sh': doubling(),
};

export const twiceWith = (files: Files = {}) => folderWith({ ...TWICE, ...files });

/** The package's own submissions on its own tests, by name. */
export async function judgeOwn({ runner }: Workspace, problem: Package) {
  const { contestants } = await buildContestants(runner, problem.manifest.solutions);
  const tests = await problem.tests.list(subtasksUpTo(problem));
  const results = await judge(runner, problem, contestants, tests, { limits: problem.manifest.limits });
  return Object.fromEntries(results.map((result) => [result.solution.replace(/\.sh$/, ''), result]));
}

export async function judgeFiles(workspace: Workspace, files: Files, timeLimit = 5) {
  return judgeOwn(workspace, await workspace.problem(folderWith(files), { timeLimit }));
}
