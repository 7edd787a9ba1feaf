/** Judges every accepted solution on the answers, as a contest would. */
import { counted } from '../../../problem/text.js';
import { checkOneAnswer } from '../audit/one-answer.js';
import type { Build } from '../../programs/build/builder.js';
import { digest } from '../../common/cache.js';
import { openPackage } from '../../packages/open.js';
import { buildContestants, type Contestant } from '../../judging/judge/contestants.js';
import { HelperFault } from '../../judging/judge/helper.js';
import type { TestResult } from '../../judging/judge/results.js';
import { runTests, type Policy } from '../../judging/judge/run-tests.js';
import { requireSomeAnswer } from '../../judging/judge/silent-reference.js';
import { subtasksUpTo, type Package, type Test } from '../../judging/package.js';
import { COMMAND_LIST } from './command-list.js';
import type { Job } from './job.js';

/** All that a verdict depends on, besides the solution and the test's two files. */
function rulesKey({ files: { folder }, ledger }: Job): string {
  const settings = folder.files('data').filter((path) => path.endsWith('.yaml'));
  const paths = ['problem.yaml', '.timelimit', 'output_validator', 'output_validators'].flatMap((name) =>
    folder.files(name),
  );
  return digest([...paths, ...settings].flatMap((path) => [path, ledger.hashAt(path) ?? '']));
}

type Failures = ReadonlyMap<string, readonly TestResult[]>;

/** Who wrote the answer that the solution disagrees with, and which of the two is more likely to be wrong. */
function blame({ ledger }: Job, all: Failures, solution: string, model: string, test: string): string {
  const isUsers = (name: string): boolean => ledger.isUsers(`data/${name}.ans`);
  if (isUsers(test)) {
    const passing = [...all].filter(([, failures]) =>
      failures.every(({ name, verdict }) => name !== test && verdict !== 'TLE'),
    );
    if (passing.length === 0)
      return 'That answer file is yours. If it is right, correct the solution. If not, correct the file, or delete it to have it written.';
    const others = solution === model ? ' It wrote the other answers, so they may be wrong too.' : '';
    return `That answer file is yours, and ${passing[0]![0]} agrees with it. So ${solution} is probably wrong.${others}`;
  }
  if (solution === model)
    return 'That answer is from the same solution. Either its output changes from run to run, or the output validator is wrong.';
  const failedByModel = all.get(model)?.find(({ name }) => isUsers(name));
  return failedByModel
    ? `That answer is from ${model}, which fails your own data/${failedByModel.name}.in. Look at ${model} first.`
    : `That answer is from ${model}. If several answers are right, the package needs an output validator.`;
}

function inWords(job: Job, all: Failures, solution: string, model: string): string {
  const [first, ...others] = all.get(solution)!;
  const { name, verdict, message } = first!;
  const more = others.length > 0 ? `, and fails ${counted(others.length, 'more test')}` : '';
  const origin = verdict === 'WA' || verdict === 'PE' ? `\n${blame(job, all, solution, model, name)}` : '';
  return `${solution} gets ${verdict} on data/${name}.in${more}: ${message}${origin}`;
}

async function failuresOf(
  job: Job,
  problem: Package,
  solution: Contestant & { build: Build },
  tests: readonly Test[],
  rules: string,
): Promise<TestResult[]> {
  const { runner, memo, ledger } = job;
  const { limits } = problem.manifest;
  const source = await runner.fingerprint(solution.program);
  const keyOf = (name: string): unknown[] => [
    'passes',
    rules,
    source,
    ...['in', 'ans'].map((ending) => ledger.hashAt(`data/${name}.${ending}`)),
  ];
  const open = tests.filter(({ name }) => !memo.get(keyOf(name)));
  const policy: Policy = {
    runsAhead: true,
    allow: (_, earlier) => (earlier.some(({ result }) => result.verdict === 'TLE') ? 'skip' : limits.timeSeconds),
  };
  const onStart = ({ name }: Test, index: number): void =>
    runner.onProgress({ activity: `Checking ${solution.program.name} on ${name}`, share: index / open.length });
  const results = await runTests(runner, problem, solution.build, { tests: open, limits, policy, onStart });
  const unjudged = results.find(({ verdict }) => verdict === 'JE');
  if (unjudged) throw new HelperFault(`on data/${unjudged.name}.in, ${unjudged.message}`);
  for (const { name, verdict } of results) if (verdict === 'AC') memo.set(keyOf(name), true);
  return results.filter(({ verdict }) => verdict !== 'AC');
}

/** Returns the solutions that were run, the model among them. */
export async function crossCheck(job: Job, model: string, names: readonly string[]): Promise<string[]> {
  const { runner, files, faults, notes } = job;
  const opened = await openPackage(runner, files.folder.place);
  const problem = await opened.forJudging(opened.untimed.manifest.limits.timeSeconds);
  const subtasks = subtasksUpTo(problem);
  const tests = (await problem.tests.list(subtasks)).filter(({ name }) => names.includes(name));
  const accepted = problem.manifest.solutions.filter(({ role }) => role !== 'wrong');
  const { contestants, skipped } = await buildContestants(runner, accepted, { skipUnbuildable: true });
  for (const note of problem.manifest.notes) notes.add(note);
  for (const { solution, needs } of skipped) notes.add(`${solution} was not run, because ${needs} is not installed.`);
  const rules = rulesKey(job);
  const failures = new Map<string, TestResult[]>();
  for (const solution of contestants) {
    const { name } = solution.program;
    if ('compileError' in solution) faults.push(`${name} does not compile:\n${solution.compileError}`);
    else failures.set(name, await failuresOf(job, problem, solution, tests, rules));
  }
  for (const [name, { length }] of failures) if (length > 0) faults.push(inWords(job, failures, name, model));
  // If the setter wrote an answer, the model has been held to that one.
  if (!names.some((name) => job.ledger.isUsers(`data/${name}.ans`))) await requireSomeAnswer(problem, tests, model);
  for (const { severity, message } of await checkOneAnswer({ problem, tests, subtasks, isOwnData: true })) {
    const advice = `${message} List their inputs or their generator in ${COMMAND_LIST}.`;
    if (severity === 'error') faults.push(advice);
    else notes.add(`Warning: ${advice}`);
  }
  return [...failures.keys()];
}
