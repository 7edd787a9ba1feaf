import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { goodInC } from '../support/good.js';
import { processesNamed, testWith, uniqueName } from '../support/programs.js';

const inC = (body: string) => `#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) { ${body} }`;
const maxSubarray = (start: string, format = '%ld') =>
  inC(`long n, item, here = 0, best = ${start}; scanf("%ld", &n);
    while (n-- && scanf("%ld", &item) == 1) { here = here > 0 ? here + item : item; if (here > best) best = here; }
    printf("${format}\\n", best);`);

const cwd = folderWith({
  'gen.c': inC(`srand(atoi(argv[argc - 1])); int n = 3 + rand() % 6; printf("%d\\n", n);
    while (n--) printf("%d%c", rand() % 140 - 100, n ? ' ' : '\\n');`),
  'ref.c': maxSubarray('-999'),
  'mine.c': maxSubarray('0'),
  'near.c': maxSubarray('-999', '%ld.0001'),
  'val.c': inC(
    'int n, item; if (scanf("%d", &n) != 1 || n < 1) return 3; while (scanf("%d", &item) == 1) n--; return n ? 3 : 0;',
  ),
  'check.c':
    inC(`long got, wanted; fscanf(fopen(argv[2], "r"), "%ld", &got); fscanf(fopen(argv[3], "r"), "%ld", &wanted);
    fprintf(stderr, "off by %ld", got - wanted); return got != wanted;`),
  'constant.c': inC('puts("1\\n5");'),
  'crash.c': inC('abort();'),
  'gives-up.c': inC('return 3;'),
  'miscounts.c': inC('puts("2\\n5");'),
});
const loose = (solution: string, ...more: string[]) =>
  grundyJson(['stress', solution, '--generator', 'gen.c', '--reference', 'ref.c', '--out', folderWith(), ...more], {
    cwd,
  });
const testC = testWith('gcc');

test('a counterexample is shown, saved beside earlier ones, and replayed by the printed command', async () => {
  const folder = folderWith({ 'counterexamples/treblecross/misses-gap.in': 'earlier' });
  const { stdout, exitCode } = await grundy(['stress', 'treblecross', 'misses-gap'], { cwd: folder });
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(
    /Input\n {2}1\n {2}X\.X\nExpected\n {2}WINNING\n {2}2\nYour output\n {2}LOSING[^]*cell 2 wins: it completes XXX/,
  );
  const saved = (name: string) => readFileSync(join(folder, 'counterexamples/treblecross', name), 'utf8');
  expect(['misses-gap.in', 'misses-gap-2.in', 'misses-gap-2.ans'].map(saved)).toEqual([
    'earlier',
    '1\nX.X\n',
    'WINNING\n2\n',
  ]);

  const replay = await execa('sh', ['-c', String(stdout).trim().split('\n').at(-1)!], { cwd: folder, reject: false });
  expect(replay).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('WA on misses-gap-2') });
});

test('with no fault found it says what was covered, and saves nothing', async () => {
  const folder = folderWith();
  const { stdout, exitCode } = await grundy(['stress', 'treblecross', 'grundy', '--seconds', '1.5'], { cwd: folder });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/every board up to \d+ cells, and [\d,]+ larger ones, in [\d,]+ inputs/);
  expect(existsSync(join(folder, 'counterexamples'))).toBe(false);
});

testC('Ctrl-C while shrinking keeps the best input so far', async () => {
  const name = uniqueName();
  const stalls = `if (count == 1) { int prctl(); prctl(15, "${name}"); sleep(60); } puts("?"); while (count--`;
  const folder = folderWith({ 'mine.c': goodInC().replace('while (count--', stalls) });
  const running = grundy(['stress', 'treblecross', 'mine.c', '--time-limit', '100', '--jobs', '1', '--json'], {
    cwd: folder,
  });
  await expect.poll(() => processesNamed(name).length, { timeout: 30_000 }).toBe(1);
  running.kill('SIGINT');
  const { counterexample } = JSON.parse(String((await running).stdout));
  expect(counterexample).toMatchObject({ verdict: 'WA', shrinkage: 'cut-short' });
  expect(readFileSync(join(folder, counterexample.inputPath), 'utf8')).toBe(counterexample.input);
});

testC('with a validator, maximum subarray ends at one negative element, and the replay fails too', async () => {
  const { counterexample } = await loose('mine.c', '--validator', 'val.c');
  expect(counterexample).toMatchObject({ input: '1\n-1\n', expected: '-1\n', actual: '0\n', verdict: 'WA' });
  expect((await execa('sh', ['-c', counterexample.replay], { cwd, reject: false })).exitCode).toBe(1);
});

testC("with no validator and no guess, the input is one of the generator's, the same for any jobs", async () => {
  const [one, many] = await Promise.all(
    ['1', '4'].map((jobs) => loose('mine.c', '--no-guess', '--jobs', jobs, '--generator-args', "'a b' {seed}")),
  );
  expect(one.counterexample).toMatchObject({
    input: expect.stringMatching(/^3\n-\d+ -\d+ -\d+\n$/),
    shrinkage: 'more-seeds',
  });
  expect(many.counterexample.input).toBe(one.counterexample.input);
});

testC('a tolerance or a checker decides in place of the tokens', async () => {
  expect((await loose('near.c', '--float-tolerance', '1e-3', '--seconds', '0.2')).counterexample).toBeNull();
  expect((await loose('near.c', '--checker', 'check.c', '--seconds', '0.2')).counterexample).toBeNull();
  expect((await loose('mine.c', '--checker', 'check.c')).counterexample.explanation).toMatch(/^off by \d+$/);
});

testC('a generator that ignores its seed earns no pass, and a huge tolerance is warned of', async () => {
  const report = await loose('ref.c', '--generator', 'constant.c', '--float-tolerance', '1e6', '--seconds', '0.2');
  expect(report).toMatchObject({ distinct: 1, counterexample: null, exitCode: 2 });
  expect(report.error).toContain('The generator made only 1 different input');
  expect(report.stderr).toContain('Did you mean 1e-6?');
  expect(report.stderr).toContain('constant.c made the same input for all');
});

testC('a counterexample that cannot be saved is reported all the same', async () => {
  const report = await loose('mine.c', '--validator', 'val.c', '--out', 'ref.c/below');
  expect(report).toMatchObject({
    counterexample: { input: '1\n-1\n', inputPath: null, answerPath: null, replay: null },
    saveError: expect.stringContaining('not a directory'),
    stderr: expect.stringContaining('was not saved'),
    exitCode: 1,
  });
});

for (const [flags, culprit] of [
  [['--generator', 'crash.c'], 'with seed 1, the generator crash.c failed (RE)'],
  [['--reference', 'crash.c'], 'with seed 1, the reference crash.c failed (RE)'],
  [['--checker', 'gives-up.c'], 'the checker gives-up.c failed'],
  [['--generator', 'miscounts.c', '--validator', 'val.c'], 'the generator miscounts.c made an input that is not valid'],
] as const) {
  testC(`${flags.join(' ')} is named as the culprit`, async () => {
    expect(await loose('mine.c', ...flags)).toMatchObject({ exitCode: 2, error: expect.stringContaining(culprit) });
  });
}
