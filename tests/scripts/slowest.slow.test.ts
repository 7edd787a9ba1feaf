import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { processesNamed, testWith, uniqueName } from '../support/programs.js';

const testC = testWith('gcc');
const SHAPE = 'n:1..50\na[n]:1..1000\n';
/** These searches end at a limit, long before their time is up. */
const UNHURRIED = ['--seconds', '600'];

/** A program that does something when its values rise, and something else when they fall. */
const program = (ifRising: string, ifFalling = '') => `#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
  int n, last = 0, value, rises = 0, falls = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (; scanf("%d", &value) == 1; last = value) rises += value > last, falls += value < last;
  if (n > 20 && rises == n) { ${ifRising} }
  if (n > 20 && rises == 1 && falls > 0) { ${ifFalling} }
}`;
const SPIN = 'for (volatile int turn = 0; ; turn = !turn);';

const isRising = (path: string) => {
  const values = readFileSync(path, 'utf8').trim().split(/\s+/).slice(1).map(Number);
  return values.length > 20 && values.every((value, place) => place === 0 || value > values[place - 1]!);
};

testC("it saves an input that passes the time limit, and leaves the user's file", async () => {
  const cwd = folderWith({
    'a b.shape': `\uFEFF${SHAPE.replaceAll('\n', '\r\n')}`,
    'mine.c': program(SPIN),
    'worst.in': 'mine',
  });
  const args = ['slowest', 'a b.shape', 'mine.c', '--time-limit', '0.3', '--out', 'worst.in', ...UNHURRIED];
  const found = await grundyJson(args, { cwd });
  expect(found).toMatchObject({ exitCode: 1, inputPath: 'worst-2.in', atLeast: true, overLimit: true, failure: null });
  expect(found.structure).toEqual(['a: in rising order']);
  expect(found.cpuMs).toBeGreaterThan(found.usualCpuMs);
  expect(isRising(join(cwd, found.inputPath))).toBe(true);
  expect(readFileSync(join(cwd, 'worst.in'), 'utf8')).toBe('mine');
});

testC('--memory finds the most memory, and a crash on the way is reported', async () => {
  const fill = 'volatile char* bytes = malloc(1 << 27); for (int at = 0; at < 1 << 27; at += 4096) bytes[at] = 1;';
  const cwd = folderWith({ 'a.shape': SHAPE, 'mine.c': program('return 3;', fill) });
  const args = ['slowest', 'a.shape', 'mine.c', '--memory', '--memory-limit', '64', ...UNHURRIED];
  const { stdout, exitCode } = await grundy(args, { cwd });
  expect(exitCode).toBe(1);
  expect(stdout).toContain('It goes over the memory limit of 64 MiB');
  expect(stdout).toContain('The input:\n  a: in falling order\n');
  expect(stdout).toContain('RE: mine.c fails on a valid input:\n  exited with code 3');
  expect(isRising(join(cwd, 'counterexamples/a/mine-most-memory-failure.in'))).toBe(true);
});

testC('Ctrl-C saves the best input so far', async () => {
  const name = uniqueName();
  const cwd = folderWith({ 'a.shape': SHAPE, 'mine.c': program(`int prctl(); prctl(15, "${name}"); sleep(60);`) });
  const running = grundy(['slowest', 'a.shape', 'mine.c', '--time-limit', '100', '--json', ...UNHURRIED], { cwd });
  await expect.poll(() => processesNamed(name).length, { timeout: 30_000 }).toBe(1);
  running.kill('SIGINT');
  const { stdout, exitCode } = await running;
  expect(exitCode).toBe(130);
  expect(readFileSync(join(cwd, JSON.parse(String(stdout)).inputPath), 'utf8')).toMatch(/^50\n/);
});

testC('a package with no shape is searched under a guess, within what its validator accepts', async () => {
  const validator = `#include <stdio.h>
int main(void) {
  long long n, value;
  if (scanf("%lld", &n) != 1 || n < 1 || n > 50) return 43;
  while (n--) if (scanf("%lld", &value) != 1 || value < 1 || value > 1000) return 43;
  return 42;
}`;
  const tests = ['3\n5 1 5\n', '1\n7\n', '5\n9 2 40 2 11\n'].flatMap((input, index) => [
    [`list/data/secret/${index}.in`, input],
    [`list/data/secret/${index}.ans`, '\n'],
  ]);
  const cwd = folderWith({
    'list/problem.yaml': 'name: List\n',
    'list/input_validators/valid.c': validator,
    'mine.c': program(SPIN),
    ...Object.fromEntries(tests),
  });
  const found = await grundyJson(['slowest', 'list', 'mine.c', '--time-limit', '0.3', ...UNHURRIED], { cwd });
  expect(found).toMatchObject({
    overLimit: true,
    usualTest: expect.stringContaining('secret'),
    guessedShape: expect.stringContaining('1..50'),
  });
  expect(isRising(join(cwd, found.inputPath))).toBe(true);
});

testC('a validator that refuses every input is named as the cause', async () => {
  const cwd = folderWith({ 'a.shape': SHAPE, 'mine.c': program(''), 'no.c': 'int main(void) { return 1; }' });
  const { stderr, exitCode } = await grundy(['slowest', 'a.shape', 'mine.c', '--validator', 'no.c', ...UNHURRIED], {
    cwd,
  });
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/the validator (has )?refused all/);
});
