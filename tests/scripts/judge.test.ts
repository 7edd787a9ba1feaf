import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { grundy, grundyJson } from '../support/cli.js';
import { fileWith, folderWith } from '../support/files.js';
import { goodInC } from '../support/good.js';
import { processesNamed, testWith, uniqueName } from '../support/programs.js';
import { IS_SWEEP } from '../support/sweep.js';

const ONE_TEST = folderWith({ 'one.in': '1\n.....\n' });
const judge = (...args: string[]) => grundyJson(['judge', 'treblecross', ...args]);

function withOnlyNode() {
  const bin = join(folderWith(), 'bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  return { env: { PATH: bin } };
}

if (IS_SWEEP)
  test('the bundled solutions get their expected verdicts on tiny', async () => {
    const { results, exitCode } = await judge('--subtask', 'tiny');
    expect(exitCode).toBe(0);
    expect(results.find(({ solution }) => solution === 'misses-gap')).toMatchObject({
      verdict: 'WA',
      asExpected: true,
    });
  });

test('a solution is judged up to the standard subtask, each to its first failure, whatever the jobs', async () => {
  const [one, many] = await Promise.all(['1', '4'].map((jobs) => judge('mex-mod-16', '--jobs', jobs)));
  const outline = ({ results }) => results[0].tests.map(({ name, verdict }) => `${name} ${verdict}`);
  expect(one).toMatchObject({
    exitCode: 1,
    results: [{ verdict: 'WA', score: 20, subtasks: [{ name: 'tiny' }, { name: 'uva' }] }],
  });
  expect(outline(one).filter((line) => line.endsWith('WA'))).toEqual([outline(one).at(-1)]);
  expect(outline(many)).toEqual(outline(one));
});

if (IS_SWEEP)
  testWith('gcc')('a printed command works when pasted', async () => {
    const cwd = folderWith({ "camp day (1)/it's Σ/10561 - $HOME.c": goodInC() });
    const { stdout, exitCode } = await grundy(['judge', 'treblecross', "camp day (1)/it's Σ/10561 - $HOME.c"], { cwd });
    expect(exitCode).toBe(0);
    const pasted = await execa('sh', ['-c', /^Next: (.*)/m.exec(String(stdout))![1]!], { cwd, reject: false });
    expect(pasted.stdout).toMatch(/large \(30\)[^]*10561 - \$HOME\.c +AC/);
  });

test('--tests feeds the clean form, says so once, and supplies missing answers', async () => {
  const strict = fileWith(
    'strict.js',
    "if (require('fs').readFileSync(0, 'utf8') === '1\\nX.X\\n') console.log('WINNING\\n2')",
  );
  const tests = folderWith({ 'a.in': '\uFEFF1\r\nx.x \r\n', 'a.out': 'WINNING \r\n2', 'deep/b.in': '1\n\nX.X' });
  const { results, stderr } = await judge(strict, '--tests', tests);
  expect(results[0].tests).toMatchObject([
    { name: 'a', verdict: 'AC' },
    { name: 'deep/b', verdict: 'AC' },
  ]);
  expect(stderr.match(/clean form/g)).toHaveLength(1);
});

test('a bad input or answer file is named, and no solution is blamed', async () => {
  const tests = folderWith({ 'a.in': '1\nXXX\n', 'b.in': '1\n...\n', 'b.ans': 'LOSING\n\n' });
  const { exitCode, error, results } = await judge('grundy', '--tests', tests);
  expect({ exitCode, results }).toEqual({ exitCode: 2, results: undefined });
  expect(error).toMatch(/a\.in is not a valid input: line 2.*\n.*b\.ans is not the right answer/);
});

test('--keep saves a failure, and never over an earlier one', async () => {
  const keep = folderWith({ 'mine.js/one.out': 'earlier' });
  const { kept } = await judge(
    fileWith('mine.js', 'console.log("LOSING"); console.error("hm")'),
    '--tests',
    ONE_TEST,
    '--keep',
    keep,
  );
  expect(['.in', '.out', '.err'].map((ending) => readFileSync(kept[0] + ending, 'utf8'))).toEqual([
    '1\n.....\n',
    'LOSING\n',
    'hm\n',
  ]);
  expect(readFileSync(join(keep, 'mine.js/one.out'), 'utf8')).toBe('earlier');
});

test('terminal escapes from a program or its compiler are shown as text', async () => {
  const programs = ['console.log("\\x1b[2J")', 'console.error("\\x1b[2J"); process.exit(1)', 'syntax error \x1b[2J'];
  const { stdout } = await grundy([
    'judge',
    'treblecross',
    ...programs.map((text) => fileWith('mine.js', text)),
    '--tests',
    ONE_TEST,
  ]);
  expect(stdout).not.toContain('\x1b');
  expect(String(stdout).split('\\x1b[2J')).toHaveLength(4);
});

test('a missing compiler is exit 2 and names the program to install', async () => {
  const { exitCode, stderr } = await grundy(['judge', 'treblecross', fileWith('mine.cpp', goodInC())], withOnlyNode());
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^grundy: .*install g\+\+.*\n$/);
});

test('with no C compiler, programs run on wall time and the report says so once', async () => {
  const programs = ['for (;;);', 'for (;;) require("fs").writeSync(1, "x".repeat(1e7))'].map((text) =>
    fileWith('mine.js', text),
  );
  const args = ['judge', 'treblecross', 'grundy', ...programs, '--tests', ONE_TEST, '--time-limit', '2'];
  const { results, stderr } = await grundyJson(args, withOnlyNode());
  expect(results).toMatchObject([
    { tests: [{ verdict: 'AC', cpuMs: null, memoryKiB: null }] },
    { verdict: 'TLE' },
    { verdict: 'OLE' },
  ]);
  expect(stderr.match(/not measured/g)).toHaveLength(1);
});

test('a bundled solution whose compiler is missing is named as skipped', async () => {
  const { skipped } = await grundyJson(['judge', 'treblecross', '--tests', ONE_TEST], withOnlyNode());
  expect(skipped).toContainEqual({ solution: 'grundy-cpp', needs: 'g++' });
});

for (const signal of ['SIGINT', 'SIGKILL'] as const) {
  testWith('gcc')(`${signal} to the judge leaves no program or child behind`, async () => {
    const name = uniqueName();
    const path = fileWith('mine.c', goodInC({ before: `int prctl(); prctl(15, "${name}"); fork(); sleep(60);` }));
    const running = grundy(['judge', 'treblecross', path, '--tests', ONE_TEST, '--time-limit', '100'], {
      env: { TMPDIR: folderWith() },
    });
    await expect.poll(() => processesNamed(name).length, { timeout: 30_000 }).toBe(2);
    running.kill(signal);
    expect((await running).exitCode).toBe(signal === 'SIGINT' ? 130 : undefined);
    await expect.poll(() => processesNamed(name), { timeout: 5000 }).toEqual([]);
  });
}
