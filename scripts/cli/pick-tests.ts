import { readTestFolder } from '../../checker/judge/test-folder.js';
import { subtasksUpTo, type Package, type Test } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { counted } from '../../problem/text.js';
import type { Workspace } from './workspace.js';

const MAX_FAULTS_SHOWN = 10;

async function soundTestsIn(workspace: Workspace, problem: Package, folder: string): Promise<Test[]> {
  const { tests, problems } = await readTestFolder(workspace.runner, problem, folder);
  const untidy = problems.filter(({ kind }) => kind === 'untidy-input');
  const faults = problems
    .filter(({ kind }) => kind !== 'untidy-input')
    .map(
      ({ kind, path, reason }) =>
        `${path} is ${kind === 'invalid-input' ? 'not a valid input' : 'not the right answer'}: ${reason}`,
    );
  if (faults.length > MAX_FAULTS_SHOWN)
    faults.splice(MAX_FAULTS_SHOWN, Infinity, `and ${faults.length - MAX_FAULTS_SHOWN} more`);
  if (faults.length > 0) throw new Refusal(faults.join('\n'));
  if (untidy[0]) {
    const example = `${untidy[0].path}, ${untidy[0].reason}`;
    workspace.note(
      `Solutions get the clean form of ${counted(untidy.length, 'input')} (${example}). \`validate --fix\` rewrites the files.`,
    );
  }
  return tests;
}

/** The package's tests or a folder's, up to the subtask asked for, or else up to `usual`. */
export async function pickTests(
  workspace: Workspace,
  problem: Package,
  { tests: folder, subtask }: { tests?: string; subtask?: string },
  usual?: string,
): Promise<Test[]> {
  const wanted = subtasksUpTo(problem, subtask ?? usual);
  if (folder === undefined) {
    const own = await problem.tests.list(wanted);
    if (own.length === 0) throw new Refusal(`${problem.manifest.id} has no test of its own: give --tests`);
    return own;
  }

  const all = await soundTestsIn(workspace, problem, folder);
  const tests = all.filter((test) => wanted.includes(test.subtask));
  if (tests.length === 0 && subtask === undefined) return all;
  if (tests.length === 0) throw new Refusal(`no test in ${folder} fits the subtask ${subtask}`);
  if (tests.length < all.length && subtask === undefined) {
    const left = counted(all.length - tests.length, 'test');
    workspace.note(
      `Left out: ${left} too large for ${wanted.at(-1)}. Add --subtask ${problem.manifest.subtasks.at(-1)!.name} to run all.`,
    );
  }
  return tests;
}
