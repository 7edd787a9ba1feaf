/** Judges every accepted solution on the answers, as a contest would. */
import { counted } from '../../problem/text.js';
import type { Build } from '../build/builder.js';
import { digest } from '../cache.js';
import { openPackage } from '../icpc/icpc-package.js';
import { buildContestants, type Contestant } from '../judge/contestants.js';
import { HelperFault } from '../judge/helper.js';
import type { TestResult } from '../judge/results.js';
import { runTests, type Policy } from '../judge/run-tests.js';
import type { Package, Test } from '../package.js';
import type { Job } from './job.js';

/** All that a verdict depends on, besides the solution and the test's two files. */
function rulesKey({ files: { folder }, ledger }: Job): string {
  const settings = folder.files('data').filter((path) => path.endsWith('.yaml'));
  const paths = ['problem.yaml', '.timelimit', 'output_validator', 'output_validators'].flatMap((name) =>
    folder.files(name),
  );
  return digest([...paths, ...settings].flatMap((path) => [path, ledger.hashAt(path) ?? '']));
}

function inWords({ ledger }: Job, solution: string, model: string, failures: readonly TestResult[]): string {
  const { name, verdict, message } = failures[0]!;
  const more = failures.length > 1 ? `, and fails ${counted(failures.length - 1, 'more test')}` : '';
  const isRejected = verdict === 'WA' || verdict === 'PE';
  const origin = ledger.isSetters(`data/${name}.ans`)
    ? `That answer file is yours: correct it, or delete it to have it written.`
    : solution === model
      ? 'That answer is from the same solution. Either its output changes from run to run, or the output validator is wrong.'
      : `That answer is from ${model}. If several answers are right, the package needs an output validator.`;
  return `${solution} gets ${verdict} on data/${name}.in${more}: ${message}${isRejected ? `\n${origin}` : ''}`;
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
  const { solutions, subtasks } = problem.manifest;
  const tests = (await problem.tests.list(subtasks.map(({ name }) => name))).filter(({ name }) => names.includes(name));
  const accepted = solutions.filter(({ role }) => role !== 'wrong');
  const { contestants, skipped } = await buildContestants(runner, accepted, { skipUnbuildable: true });
  for (const note of problem.manifest.notes) notes.add(note);
  for (const { solution, needs } of skipped) notes.add(`${solution} was not run, because ${needs} is not installed.`);
  const rules = rulesKey(job);
  for (const solution of contestants) {
    const { name } = solution.program;
    if ('compileError' in solution) faults.push(`${name} does not compile:\n${solution.compileError}`);
    else {
      const failures = await failuresOf(job, problem, solution, tests, rules);
      if (failures.length > 0) faults.push(inWords(job, name, model, failures));
    }
  }
  return contestants.filter((one) => 'build' in one).map(({ program }) => program.name);
}
