import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { digest } from '../../../../checker/common/cache.js';
import { CampRun } from '../../../../checker/class/camp/camp.js';
import { ResultStore, STORE_FOLDER } from '../../../../checker/class/results/result-store.js';
import { version1Digest } from '../../../../checker/class/camp/version-1.js';
import { subtasksUpTo, type Model } from '../../../../checker/judging/package.js';
import { Refusal } from '../../../../checker/common/refusal.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, sh, SPIN, TWICE, testsOf } from '../../packages/icpc/packages.js';

const workspace = sharedWorkspace(1, { sandbox: false });
const WRONG_FROM_FIVE = sh('read n; if [ "$n" -lt 5 ]; then echo $((2 * n)); else echo 0; fi');
const DISK_FULL = new Refusal('no space left on device');

/** A camp whose last test is 96. Each call of `run` is one run of it, with a student for each source. */
async function openCamp(timeLimit = 5, isCatalogued = false) {
  const validator = { 'input_validators/range/run': sh('read n; [ "$n" -ge 1 ] && exit 42; exit 43') };
  const problem = await workspace.problem(folderWith({ ...TWICE, ...validator, ...testsOf({ 'secret/5': 96 }) }), {
    timeLimit,
  });
  const tests = await problem.tests.list(subtasksUpTo(problem));
  const classProblem = { problem, tests, limits: problem.manifest.limits, isCatalogued };
  const problems = new Map([['twice', classProblem]]);
  const out = folderWith();
  const runFiles = (...paths: string[]) => {
    const submissions = paths.map((path, index) => ({
      student: `student-${index}`,
      problem: 'twice',
      file: basename(path),
      path,
    }));
    return new CampRun(workspace.runner, problems, new ResultStore(out), () => undefined).judgeAll(submissions);
  };
  const run = (...sources: string[]) => runFiles(...sources.map((source) => fileWith('twice.sh', source)));
  const stored = () => readdirSync(join(out, STORE_FOLDER)).map((name) => join(out, STORE_FOLDER, name));
  return { problem, tests, run, runFiles, stored, out, classProblem };
}

test('a fault of the machine while compiling is a JE, which is not stored and not shared', async () => {
  const { run, stored } = await openCamp();
  const build = vi.spyOn(workspace.runner, 'build').mockRejectedValue(DISK_FULL);
  const results = await run(doubling(), doubling()).finally(() => build.mockRestore());
  expect(results).toMatchObject(Array(2).fill({ verdict: 'JE', message: DISK_FULL.message }));
  expect(stored()).toEqual([]);
  expect(await run(doubling())).toMatchObject([{ verdict: 'AC', isFresh: true }]);
});

test.each([
  ['cut in half', (text: string) => text.slice(0, text.length / 2)],
  ['without its result', () => '{"formatVersion":2}'],
  ['with a score that is not a number', (text: string) => text.replace(/"score":\d+/, '"score":"many"')],
  ['with an unknown verdict', (text: string) => text.replace('AC', 'OK')],
])('a stored result %s is judged again', async (_, damage) => {
  const { run, stored } = await openCamp();
  const [first] = await run(doubling());
  const [path] = stored();
  writeFileSync(path!, damage(readFileSync(path!, 'utf8')));
  expect(await run(doubling())).toMatchObject([{ verdict: 'AC', score: first!.score, isFresh: true }]);
  expect(await run(doubling())).toMatchObject([{ isFresh: false }]);
});

test('a JE during shrinking keeps the verdict, and the next run shrinks without judging', async () => {
  const { problem, tests, run } = await openCamp();
  const { check } = problem.protocol;
  let checks = 0;
  const checker = vi
    .spyOn(problem.protocol, 'check')
    .mockImplementation((...args) =>
      ++checks > tests.length ? Promise.resolve({ verdict: 'JE', message: 'it broke' }) : check(...args),
    );
  expect(await run(WRONG_FROM_FIVE)).toMatchObject([
    {
      verdict: 'WA',
      shrinkingFault: expect.stringContaining('it broke'),
      counterexample: { input: '96\n', actual: '0\n', shrinkage: 'cut-short' },
    },
  ]);

  checker.mockRestore();
  const loadFirstTest = vi.spyOn(tests[0]!, 'load');
  expect(await run(WRONG_FROM_FIVE)).toMatchObject([
    { verdict: 'WA', isFresh: false, unfinished: undefined, counterexample: { input: '5\n', shrinkage: 'shrunk' } },
  ]);
  expect(loadFirstTest).not.toHaveBeenCalled();
});

test('shrinking goes on from the smallest input so far, and ends after three rounds', async () => {
  const { problem, run } = await openCamp();
  const answer = problem.model.run!;
  let allowed = 0;
  // The machine fails once a round has found its allowed number of smaller failing inputs.
  const answering = vi.spyOn(problem.model as Required<Model>, 'run').mockImplementation((input, seconds) => {
    if (allowed === 0) return Promise.reject(DISK_FULL);
    if (Number(input.toString()) >= 5) allowed--;
    return answer(input, seconds);
  });
  const round = async (steps: number) => {
    allowed = steps;
    answering.mockClear();
    const [{ counterexample, unfinished }] = await run(WRONG_FROM_FIVE);
    return { input: Number(counterexample.input), shrinkage: counterexample.shrinkage, isFinal: !unfinished };
  };

  const first = await round(1);
  expect(first).toMatchObject({ shrinkage: 'cut-short', isFinal: false });
  expect(first.input).toBeLessThan(96);
  expect(await round(0)).toEqual(first);
  expect(await round(0)).toEqual({ ...first, isFinal: true });
  expect(await round(1)).toEqual({ ...first, isFinal: true });
  expect(answering).not.toHaveBeenCalled();
});

test('a timeout is shrunk further only by a run that has something to judge', async () => {
  const { run } = await openCamp(0.1);
  const slow = sh(`read n; [ "$n" -lt 5 ] || ${SPIN}; echo $((2 * n))`);
  expect(await run(slow)).toMatchObject([{ verdict: 'TLE', unfinished: { roundsDone: 1 } }]);
  expect(await run(slow)).toMatchObject([{ isFresh: false, unfinished: { roundsDone: 1 } }]);
  const [again] = await run(slow, doubling());
  expect(again).toMatchObject({ verdict: 'TLE', isFresh: false });
  expect(again!.unfinished?.roundsDone).not.toBe(1);
});

test('a syntax error in JavaScript is stored like any CE, until it is fixed', async () => {
  const { runFiles } = await openCamp();
  const path = fileWith('twice.js', 'console.log(2 * );');
  const compileError = { verdict: 'CE', message: expect.stringContaining('Unexpected ")"') };
  expect(await runFiles(path)).toMatchObject([{ ...compileError, isFresh: true }]);
  expect(await runFiles(path)).toMatchObject([{ ...compileError, isFresh: false }]);
  writeFileSync(path, 'console.log(2 * require("fs").readFileSync(0, "utf8"));');
  expect(await runFiles(path)).toMatchObject([{ verdict: 'AC', isFresh: true }]);
});

testWith('javac')('a version 1 rejection is judged again only for Java, whose wrong main may have run', async () => {
  const { runFiles, out, classProblem } = await openCamp(5, true);
  const java = `class Scratch { public static void main(String[] args) {} }
    public class Main { public static void main(String[] args) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }`;
  const earlier = [
    [fileWith('twice.java', java), 'WA'],
    [fileWith('twice.java', `${java} // another student's`), 'AC'],
    [fileWith('twice.sh', doubling()), 'WA'],
  ] as const;
  mkdirSync(join(out, STORE_FOLDER));
  for (const [path, verdict] of earlier) {
    const key = digest([version1Digest(classProblem), 'false', await workspace.runner.fingerprint({ name: '', path })]);
    const result = { verdict, score: 0, message: '', subtasks: [] };
    writeFileSync(join(out, STORE_FOLDER, `${key}.json`), JSON.stringify({ formatVersion: 1, result }));
  }
  expect(await runFiles(...earlier.map(([path]) => path))).toMatchObject([
    { verdict: 'AC', isFresh: true },
    { verdict: 'AC', isFresh: false },
    { verdict: 'WA', isFresh: false },
  ]);
});
