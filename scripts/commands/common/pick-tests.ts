import { readTestFolder } from '../../../checker/judging/test-files/test-folder.js';
import { subtasksUpTo, type Package, type Test } from '../../../checker/judging/package.js';
import { Refusal } from '../../../checker/common/refusal.js';
import { counted } from '../../../problem/text.js';
import type { Workspace } from '../../workspace/workspace.js';

const MAX_FAULTS_SHOWN = 10;

export interface PickedTests {
  readonly tests: Test[];
  /** The names of those that have no answer. */
  readonly unchecked: string[];
}

async function soundTestsIn(
  workspace: Workspace,
  problem: Package,
  folder: string,
  only?: ReadonlySet<string>,
): Promise<PickedTests> {
  const { tests, problems, unanswered, remarks } = await readTestFolder(workspace.runner, problem, folder, { only });
  for (const remark of remarks) workspace.note(remark);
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
  return { tests, unchecked: unanswered };
}

/** The package's tests or a folder's, up to the subtask asked for, or else up to `usual`. `only` names a folder's tests. */
export async function pickTests(
  workspace: Workspace,
  problem: Package,
  { tests: folder, subtask, only }: { tests?: string; subtask?: string; only?: ReadonlySet<string> },
  usual?: string,
): Promise<PickedTests> {
  const wanted = subtasksUpTo(problem, subtask ?? usual);
  if (folder === undefined) {
    const own = await problem.tests.list(wanted);
    if (own.length === 0) throw new Refusal(`${problem.manifest.id} has no test of its own: give --tests`);
    return { tests: own, unchecked: [] };
  }

  const { tests: all, unchecked } = await soundTestsIn(workspace, problem, folder, only);
  const tests = all.filter((test) => wanted.includes(test.subtask));
  if (tests.length === 0 && subtask === undefined) return { tests: all, unchecked };
  if (tests.length === 0) throw new Refusal(`no test in ${folder} fits the subtask ${subtask}`);
  if (tests.length < all.length && subtask === undefined) {
    const left = counted(all.length - tests.length, 'test');
    workspace.note(
      `Left out: ${left} too large for the subtask ${wanted.at(-1)}. Add --subtask ${problem.manifest.subtasks.at(-1)!.name} to run them all.`,
    );
  }
  const names = new Set(tests.map(({ name }) => name));
  return { tests, unchecked: unchecked.filter((name) => names.has(name)) };
}
