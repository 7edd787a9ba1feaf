/** Reads the tests to audit, and finds those that are invalid, wrongly answered or repeated. */
import { counted, listInWords } from '../../problem/text.js';
import { digest } from '../cache.js';
import { readTestFolder, type TestProblem } from '../judge/test-folder.js';
import { describeFault, subtasksUpTo, type Package, type Test } from '../package.js';
import type { Runner } from '../run/runner.js';
import { notChecked, type Finding } from './findings.js';

export interface Data {
  readonly tests: Test[];
  readonly subtasks: string[];
  readonly findings: Finding[];
  /** For the package's own tests: the subtasks that each is valid for. An invalid test is left out. */
  readonly fits?: ReadonlyMap<Test, readonly string[]>;
}

function findingOf({ kind, path, reason }: TestProblem): Finding {
  const messages = {
    'invalid-input': `${path} is not a valid input: ${reason}. Correct it or remove it.`,
    'untidy-input': `${path} is not saved cleanly: ${reason}. Run \`grundy validate\` with --fix to rewrite it.`,
    'wrong-answer-file': `${path} is not the right answer: ${reason}. Write it again from a correct solution.`,
  };
  return { kind: kind === 'untidy-input' ? 'invalid-input' : kind, severity: 'error', message: messages[kind] };
}

/** Subtasks may share a test, so only copies within one count. */
function duplicates(tests: readonly Test[]): Finding[] {
  const names = new Map<string, string[]>();
  for (const test of tests) {
    const key = digest([test.subtask, test.load().input]);
    names.set(key, [...(names.get(key) ?? []), test.name]);
  }
  return [...names.values()]
    .filter((copies) => copies.length > 1)
    .map((copies) => ({
      kind: 'duplicate',
      severity: 'warning',
      message: `${listInWords(copies)} have the same input. Keep one of them.`,
    }));
}

async function faultsIn(problem: Package, test: Test, fits: Map<Test, readonly string[]>): Promise<Finding[]> {
  const data = test.load();
  const validation = await problem.inputs.validate(data.input);
  if (validation.kind !== 'valid' || !validation.subtasks.includes(test.subtask)) {
    const reason = 'fault' in validation ? describeFault(validation.fault) : `it does not fit ${test.subtask}`;
    return [findingOf({ kind: 'invalid-input', path: test.name, reason })];
  }
  fits.set(test, validation.subtasks);
  const check = problem.model.answersAreOutputs && (await problem.protocol.check(data, data.answer));
  if (!check || check.verdict === 'AC') return [];
  // Some checkers keep hints in the answer file, which is then not a valid output.
  const message = `The checker rejects the answer file of ${test.name}: ${check.message}. Write it again, unless it holds only hints.`;
  return [{ kind: 'wrong-answer-file', severity: 'warning', message }];
}

export async function ownData(runner: Runner, problem: Package, lastSubtask?: string): Promise<Data> {
  const subtasks = subtasksUpTo(problem, lastSubtask);
  const tests = await problem.tests.list(subtasks);
  const fits = new Map<Test, readonly string[]>();
  const faults = await runner.schedule.map(tests, (test, index) => {
    runner.onProgress({ activity: `Validating ${test.name}`, share: index / tests.length });
    return faultsIn(problem, test, fits);
  });
  return { tests, subtasks, fits, findings: [...faults.flat(), ...duplicates(tests)] };
}

/** A folder is meant for the standard subtask, or for a later one if it has such tests. */
export async function folderData(
  runner: Runner,
  problem: Package,
  folder: string,
  lastSubtask?: string,
): Promise<Data> {
  const named = subtasksUpTo(problem, lastSubtask);
  const { tests: all, problems, remarks } = await readTestFolder(runner, problem, folder);
  const furthest = named.findLast(
    (name) => name === problem.manifest.standardSubtask || all.some((test) => test.subtask === name),
  );
  const subtasks = subtasksUpTo(problem, lastSubtask ?? furthest);
  const tests = subtasks.flatMap((name) => all.filter((test) => test.subtask === name));
  const leftOut = all.length - tests.length;
  const findings = [...problems.map(findingOf), ...duplicates(all), ...remarks.map(notChecked)];
  if (leftOut > 0) findings.push(notChecked(`Left out: ${counted(leftOut, 'test')} too large for ${subtasks.at(-1)}.`));
  return { tests, subtasks, findings };
}
