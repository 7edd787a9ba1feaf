/** Reads the tests to audit, and finds those that are invalid, wrongly answered or repeated. */
import { groupBy } from '../../common/group-by.js';
import { counted, listInWords } from '../../../problem/text.js';
import { digest } from '../../common/cache.js';
import { readTestFolder, type TestProblem } from '../../judging/test-files/test-folder.js';
import { describeFault, subtasksUpTo, type Package, type Test } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';
import { notChecked, remark, type Finding } from './findings.js';

export interface AuditedTests {
  readonly tests: Test[];
  readonly subtasks: string[];
  readonly findings: Finding[];
  /** For the package's own tests: the subtasks that each is valid for. An invalid test is left out. */
  readonly fits?: ReadonlyMap<Test, readonly string[]>;
}

/** `rejected-answer` is an answer file that the package's own checker does not take as an output. */
type Fault = Omit<TestProblem, 'kind'> & { readonly kind: TestProblem['kind'] | 'rejected-answer' };

const MOST_NAMED = 3;

/** Requires: the faults have one kind. */
function findingOf(faults: readonly Fault[]): Finding {
  const { kind, path, reason } = faults[0]!;
  const tests = faults.map((fault) => fault.path);
  const names = listInWords(tests, MOST_NAMED);
  const [is, it] = tests.length === 1 ? ['is', 'it'] : ['are', 'them'];
  const why = faults.every((fault) => fault.reason === reason) ? `: ${reason}` : `. In ${path}: ${reason}`;
  const messages = {
    'invalid-input': `${names} ${tests.length === 1 ? 'is not a valid input' : 'are not valid inputs'}${why}. Correct ${it} or remove ${it}.`,
    'untidy-input': `${names} ${is} not saved cleanly${why}. Run \`grundy validate\` with --fix to rewrite ${it}.`,
    'wrong-answer-file': `${names} ${is} not the right answer${why}. Write ${it} again from a correct solution.`,
    'rejected-answer': `The checker rejects the answer file of ${names}${why}. Write ${it} again, unless the checker keeps only hints there.`,
  };
  return {
    kind: kind.endsWith('-input') ? 'invalid-input' : 'wrong-answer-file',
    // Some checkers keep hints in the answer file, which is then not a valid output.
    severity: kind === 'rejected-answer' ? 'warning' : 'error',
    message: messages[kind],
    tests,
  };
}

/** Files with the same reason are one finding. So are all untidy files, and all rejected answers, which have one cause as a rule. */
function findingsOf(faults: readonly Fault[]): Finding[] {
  const keyOf = ({ kind, reason }: Fault): string =>
    kind === 'untidy-input' || kind === 'rejected-answer' ? kind : kind + reason;
  return [...groupBy(faults, keyOf).values()].map(findingOf);
}

/** Subtasks may share a test, so only copies within one count. */
function duplicates(tests: readonly Test[]): Finding[] {
  return [...groupBy(tests, (test) => digest([test.subtask, test.load().input])).values()]
    .filter((copies) => copies.length > 1)
    .map((copies) => ({
      kind: 'duplicate',
      severity: 'warning',
      message: `${listInWords(copies.map(({ name }) => name))} have the same input. Keep one of them.`,
    }));
}

async function faultsIn(problem: Package, test: Test, fits: Map<Test, readonly string[]>): Promise<Fault[]> {
  const data = test.load();
  const validation = await problem.inputs.validate(data.input);
  if (validation.kind !== 'valid' || !validation.subtasks.includes(test.subtask)) {
    const reason = 'fault' in validation ? describeFault(validation.fault) : `it does not fit ${test.subtask}`;
    return [{ kind: 'invalid-input', path: test.name, reason }];
  }
  fits.set(test, validation.subtasks);
  const check = problem.model.answersAreOutputs && (await problem.protocol.check(data, data.answer));
  if (!check || check.verdict === 'AC') return [];
  return [{ kind: 'rejected-answer', path: test.name, reason: check.message ?? check.verdict }];
}

export async function ownData(runner: Runner, problem: Package, lastSubtask?: string): Promise<AuditedTests> {
  const subtasks = subtasksUpTo(problem, lastSubtask);
  const tests = await problem.tests.list(subtasks);
  const fits = new Map<Test, readonly string[]>();
  const faults = await runner.schedule.map(tests, (test, index) => {
    runner.onProgress({ activity: `Validating ${test.name}`, share: index / tests.length });
    return faultsIn(problem, test, fits);
  });
  return { tests, subtasks, fits, findings: [...findingsOf(faults.flat()), ...duplicates(tests)] };
}

/** A folder is meant for the standard subtask, or for a later one if it has such tests. */
export async function folderData(
  runner: Runner,
  problem: Package,
  folder: string,
  lastSubtask?: string,
): Promise<AuditedTests> {
  const named = subtasksUpTo(problem, lastSubtask);
  const { tests: all, problems, remarks } = await readTestFolder(runner, problem, folder, { isStrict: true });
  const furthest = named.findLast(
    (name) => name === problem.manifest.standardSubtask || all.some((test) => test.subtask === name),
  );
  const subtasks = subtasksUpTo(problem, lastSubtask ?? furthest);
  const tests = subtasks.flatMap((name) => all.filter((test) => test.subtask === name));
  const leftOut = all.length - tests.length;
  const findings = [...findingsOf(problems), ...duplicates(all), ...remarks.map(remark)];
  if (leftOut > 0) findings.push(notChecked(`Left out: ${counted(leftOut, 'test')} too large for ${subtasks.at(-1)}.`));
  return { tests, subtasks, findings };
}
