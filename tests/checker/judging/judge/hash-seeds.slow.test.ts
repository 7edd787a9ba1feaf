/** A Python solution that is wrong only for some orders of a set. */
import { execa } from 'execa';
import { expect } from 'vitest';
import { quickestForm } from '../../../../checker/programs/build/builder.js';
import { Subject, type Trial } from '../../../../checker/judging/judge/trials.js';
import { grundyJson } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { twiceWith } from '../../packages/icpc/packages.js';

const test = testWith('python3', 'gcc');
const workspace = sharedWorkspace(1);
const problem = await workspace.problem(twiceWith(), { timeLimit: 5 });
const DATA = { input: Buffer.from('4\n'), answer: Buffer.from('8\n') };
const IS_FORKED = `('fork-server' in open('/proc/self/cmdline').read())`;
const ONE_SEED_IN_FOUR = `(hash('word') % 4 == 0)`;
const wrongIf = (condition: string) => `print(2 * int(input()) + ${condition})`;

async function subjectOf(source: string) {
  const build = await workspace.runner.build({ name: 'mine', path: fileWith('mine.py', source) });
  return new Subject(workspace.runner, problem, quickestForm(build), problem.manifest.limits, 'secret');
}

async function triedInTurn(subject: Subject, isEnough: (trials: Trial[]) => boolean) {
  const trials: Trial[] = [];
  while (trials.length < 3000 && !isEnough(trials)) trials.push(await subject.try(DATA));
  return trials;
}

test('fresh runs come first, and go on among the forks, each under the seed that it reports', async () => {
  const subject = await subjectOf(
    `import os, sys\nsys.stderr.write(f"{${IS_FORKED}} {os.environ['PYTHONHASHSEED']}")\nprint(8)`,
  );
  const kindsOf = (trials: Trial[]) =>
    trials.map(({ run }) => (String(run.stderr).startsWith('True') ? 'f' : 'N')).join('');
  const pattern = /^N{32,64}(f+N+){2}/;
  const trials = await triedInTurn(subject, (soFar) => pattern.test(kindsOf(soFar)));
  expect(kindsOf(trials)).toMatch(pattern);
  for (const { run, hashSeed } of trials) expect(String(run.stderr).split(' ')[1]).toBe(String(hashSeed));
});

test('a failure fails again under its own seed, which is then blamed', async () => {
  const subject = await subjectOf(wrongIf(ONE_SEED_IN_FOUR));
  const failure = (await triedInTurn(subject, (soFar) => soFar.at(-1)?.verdict === 'WA')).at(-1)!;
  for (let repeat = 0; repeat < 6; repeat++) expect((await subject.again(failure)).verdict).toBe('WA');
  const smaller = { input: Buffer.from('1\n'), answer: Buffer.from('2\n') };
  expect(await subject.tryLike(failure, smaller)).toMatchObject({ verdict: 'WA', hashSeed: failure.hashSeed });
  expect(await subject.blameHashSeed(failure)).toEqual({
    neededHashSeed: failure.hashSeed,
    message: expect.stringContaining(`PYTHONHASHSEED=${failure.hashSeed}`),
  });
});

test('a failure under every seed is not blamed on one', async () => {
  const subject = await subjectOf(wrongIf('1'));
  expect(await subject.blameHashSeed(await subject.try(DATA))).toBeUndefined();
});

test('what fails only as a fork is no failure', async () => {
  const subject = await subjectOf(wrongIf(IS_FORKED));
  const trials = await triedInTurn(subject, (soFar) => soFar.length === 66);
  expect(new Set(trials.map(({ verdict }) => verdict))).toEqual(new Set(['AC']));
});

test('stress finds it, and both the replay and one given input fail too', async () => {
  const cwd = folderWith({
    'mine.py': wrongIf(ONE_SEED_IN_FOUR),
    'right.py': wrongIf('0'),
    'gen.py': 'import sys\nprint(int(sys.argv[1]) % 50)',
  });
  const stress = ['stress', 'mine.py', '--reference', 'right.py', '--jobs', '1'];
  const { counterexample } = await grundyJson([...stress, '--generator', 'gen.py', '--seconds', '60'], { cwd });
  const { hashSeed, inputPath, actual } = counterexample;
  expect(counterexample).toMatchObject({ verdict: 'WA', flaky: false });
  expect(counterexample.replay).toMatch(new RegExp(`^PYTHONHASHSEED=${hashSeed} `));

  const options = { cwd, env: { PYTHONHASHSEED: String(hashSeed) } };
  expect((await execa('python3', ['mine.py'], { ...options, input: counterexample.input })).stdout).toBe(actual.trim());
  expect(await grundyJson(['judge', inputPath.replace(/\/[^/]*$/, ''), 'mine.py'], options)).toMatchObject({
    exitCode: 1,
  });
  expect(await grundyJson([...stress, '--input', inputPath], { cwd })).toMatchObject({ exitCode: 1 });
});
