import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { withoutGuessNotes } from '../../checker/search/guess/saved-guess.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith, ownText } from '../support/files.js';
import { testWith } from '../support/programs.js';

const testBoth = testWith('g++', 'python3');
const testPython = testWith('python3');
const STRESS = ['stress', 'mine.cpp', '--generator', 'gen.py', '--reference', 'brute.py'];

const example = (name: string, changes: Record<string, string> = {}) =>
  folderWith({
    ...Object.fromEntries(
      ['mine.cpp', 'gen.py', 'brute.py'].map((file) => [file, ownText(`examples/${name}/${file}`)]),
    ),
    ...changes,
  });

for (const [name, least] of [
  ['stack-maximum', /^4\npush 1\npush 1\npop\nmax\n$/],
  ['components', /^3 3\n/],
  ['many-cases', /^2\n1\n1\n1\n1\n$/],
  ['maze', /^2 3\n\.#\.\n\.\.\.\n$/],
  ['common-letters', /^[abc\n]{7}$/],
] as const)
  testBoth(`from its generator alone, ${name} reaches its least size`, async () => {
    const cwd = example(name);
    const { counterexample } = await grundyJson(STRESS, { cwd });
    expect(counterexample).toMatchObject({ input: expect.stringMatching(least), shrinkage: 'guessed' });
    expect(counterexample.original.length).toBeGreaterThan(counterexample.input.length);
    expect(readFileSync(join(cwd, counterexample.originalPath), 'utf8')).toBe(counterexample.original);
    expect(readFileSync(join(cwd, counterexample.shapePath), 'utf8')).toBe(counterexample.shape);
  });

testBoth('an input on which the reference fails is dropped', async () => {
  const brute = ownText('examples/maze/brute.py') + 'assert rows >= 4\n';
  const { counterexample } = await grundyJson(STRESS, { cwd: example('maze', { 'brute.py': brute }) });
  expect(counterexample).toMatchObject({ input: expect.stringMatching(/^4 3\n/), shrinkage: 'guessed' });
});

testBoth('a validator overrules the guess', async () => {
  const strict = `import sys
lines = sys.stdin.read().split()
assert int(lines[1]) >= 5 and [len(row) for row in lines[2:]] == [int(lines[1])] * int(lines[0])`;
  const { counterexample } = await grundyJson([...STRESS, '--validator', 'valid.py'], {
    cwd: example('maze', { 'valid.py': strict }),
  });
  expect(counterexample).toMatchObject({ input: expect.stringMatching(/^2 5\n/), shrinkage: 'shrunk' });
});

testBoth('with no fault found, the printed command finds an overflow once the real bounds are put in', async () => {
  const cwd = folderWith({
    'gen.py': 'import random, sys\nrandom.seed(sys.argv[1])\nprint(10)\nprint(*random.choices(range(1, 101), k=10))',
    'brute.py': 'input()\nprint(sum(map(int, input().split())))',
    'mine.cpp': `#include <cstdio>
      int main() { unsigned n, sum = 0; scanf("%u", &n); while (scanf("%u", &n) == 1) sum += n; printf("%u\\n", sum); }`,
  });
  const { stdout, exitCode } = await grundy([...STRESS, '--seconds', '0.3'], { cwd });
  expect(exitCode).toBe(0);
  expect(stdout).toContain('n was always 10, and values at most 100');
  const shape = join(cwd, 'counterexamples/mine/guessed.shape');
  writeFileSync(shape, readFileSync(shape, 'utf8').replace('1..100', '1..10^9'));
  const further = await execa('sh', ['-c', `${String(stdout).trim().split('\n').at(-1)} --json`], {
    cwd,
    reject: false,
  });
  expect(JSON.parse(further.stdout).counterexample.input).toMatch(/^5\n/);
});

testPython('shape guesses from a generator, and replaces a file only when asked', async () => {
  const cwd = example('maze', { 'mine.shape': 'n:1..5\n' });
  const command = ['shape', '--generator', 'gen.py', '--out', 'mine.shape'];
  expect((await grundyJson(command, { cwd })).error).toContain('--force');
  expect(readFileSync(join(cwd, 'mine.shape'), 'utf8')).toBe('n:1..5\n');
  const { shape } = await grundyJson([...command, '--force'], { cwd });
  expect(shape).toMatch(/^# This shape is a guess from /);
  expect(withoutGuessNotes(shape)).toBe('n:1..10 m:1..10\nrepeat n { row:[.#]{m} }\n');
  expect(readFileSync(join(cwd, 'mine.shape'), 'utf8')).toBe(shape);
});

test('shape takes the inputs of a folder, and not its answers', async () => {
  const cwd = folderWith({ 'test/1.in': '2\n70 70\n', 'test/1.out': 'yes\n', 'test/2.in': '3\n90 10 40\n' });
  expect(await grundyJson(['shape', 'test'], { cwd })).toMatchObject({
    examples: 2,
    shape: expect.stringContaining('\nn:1..3\na[n]:1..90\n#'),
    stderr: expect.stringContaining('This is a guess'),
  });
});

testPython('the rows of one list are not taken for cases', async () => {
  const sorting = (key: string) => `print(*sorted([input() for _ in range(int(input()))], key=${key}))`;
  const cwd = folderWith({
    'words.shape': 'n:1..9\nrepeat n { s:[ab]{1..3} }',
    'brute.py': sorting('str'),
    'mine.py': sorting('len'),
  });
  const { counterexample } = await grundyJson(['stress', 'words.shape', 'mine.py', '--reference', 'brute.py'], { cwd });
  expect(counterexample).toMatchObject({ case: null, explanation: expect.stringMatching(/^output line 1/) });
});

testPython('numbers that are nearly equal suggest a tolerance', async () => {
  const cwd = folderWith({
    'test/1.in': '2\n',
    'test/1.out': '1.4142136\n',
    'near.py': 'print(2 ** 0.5)',
    'far.py': 'print(1.5)',
  });
  expect((await grundy(['judge', 'test', 'near.py'], { cwd })).stdout).toContain('--float-tolerance');
  expect((await grundy(['judge', 'test', 'far.py'], { cwd })).stdout).not.toContain('--float-tolerance');
});
