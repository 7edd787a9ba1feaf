/** The commands, with a shape in place of a problem. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { ShapeFile } from '../../checker/packages/shape/shape-file.js';
import { drawInput } from '../../generators/shape/draw.js';
import { Random } from '../../problem/random.js';
import { sh, TWICE } from '../checker/packages/icpc/packages.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith, ownText } from '../support/files.js';

const LIST = '\uFEFFshape 1\r\nn:1..300\r\na[n]:1..9\r\nsubtask small 40: n <= 3\r\nsubtask full 60\r\n';
const counting = (code = '') => sh(`read n; ${code} echo $n`);
const cwd = folderWith({
  'list.shape': LIST,
  'rare.shape': 'n:1..300\na[n]:0..10^9\nrequire total(a) * total(a) == n * n',
  'right.sh': counting(),
  'wrong.sh': counting('[ $n -gt 4 ] && n=0;'),
  'slow.sh': counting('while [ $n -gt 40 ]; do :; done;'),
  'in/small.in': '2\n1 2\n',
  'in/untidy.in': '4\r\n1 2  3 4',
  'in/wrong.in': '2\n1 10\n',
});

test.concurrent('generate prints one input, the same for the same seed', async () => {
  const [one, again, other] = await Promise.all(
    ['3', '3', '4'].map((seed) => grundy(['generate', 'list.shape', '--size', '12', '--seed', seed], { cwd })),
  );
  expect(one!.stdout).toMatch(/^12\n\d( \d){11}\n$/);
  expect([again!.stdout === one!.stdout, other!.stdout === one!.stdout]).toEqual([true, false]);
});

test.concurrent('generate takes a family alone, and says so if a limit kept the input small', async () => {
  const [plain, rare] = await Promise.all([
    grundy(['generate', 'list.shape', '--family', 'largest'], { cwd }),
    grundy(['generate', 'rare.shape', '--size', '300'], { cwd }),
  ]);
  expect(plain).toMatchObject({ stdout: '10\n9 9 9 9 9 9 9 9 9 9\n', stderr: '' });
  expect(rare.stderr).toMatch(/rare.shape, line 3: few random inputs meet this: .*total\(a\) == n \* n/);
});

test.concurrent('generate writes answered tests for each subtask, which judge takes', async () => {
  const { tests } = await grundyJson(['generate', 'list.shape', '--out', 'made', '--reference', 'right.sh'], { cwd });
  expect(tests).toContainEqual({ name: 'small/01-smallest' });
  const firstLines = (subtask: string) =>
    readdirSync(join(cwd, 'made', subtask)).map((name) =>
      parseInt(readFileSync(join(cwd, 'made', subtask, name), 'utf8')),
    );
  expect(['small', 'full'].map((subtask) => Math.max(...firstLines(subtask)))).toEqual([3, 300]);
  const { results } = await grundyJson(['judge', 'list.shape', 'wrong.sh', '--tests', 'made'], { cwd });
  expect(results[0].score).toBe(40);
});

test.concurrent('validate gives the subtasks of a file, or the place of its fault', async () => {
  expect(await grundyJson(['validate', 'list.shape', 'in'], { cwd })).toMatchObject({
    exitCode: 1,
    files: [
      { valid: true, subtasks: ['small', 'full'] },
      { valid: false, fixable: true, subtasks: ['full'], line: 1 },
      { valid: false, fixable: false, message: 'line 2, column 3: a must be at most 9, found 10' },
    ],
  });
});

test.concurrent('stress prints a command that replays its counterexample', async () => {
  const { counterexample } = await grundyJson(['stress', 'list.shape', 'wrong.sh', '--reference', 'right.sh'], { cwd });
  expect(counterexample).toMatchObject({ input: '5\n1 1 1 1 1\n', expected: '5\n', shrinkage: 'shrunk' });
  const words = split(counterexample.replay);
  expect(await grundyJson(words.slice(words.indexOf('stress')), { cwd })).toMatchObject({
    exitCode: 1,
    counterexample: { input: counterexample.input },
  });
});

test.concurrent('gap takes its answers from the first solution', async () => {
  const { results } = await grundyJson(
    ['gap', 'list.shape', 'right.sh', 'slow.sh', 'wrong.sh', '--time-limit', '0.1'],
    { cwd },
  );
  expect(results).toMatchObject([
    { largestSize: 300, atLeast: true },
    { largestSize: expect.toSatisfy((size) => size > 36 && size <= 40), verdict: 'TLE' },
    { largestSize: 4, verdict: 'WA' },
  ]);
});

test.concurrent("a package's own shape makes its inputs, within what its validator accepts", async () => {
  const folder = folderWith({
    ...Object.fromEntries(Object.entries(TWICE).map(([path, content]) => [`twice/${path}`, content])),
    'twice/generators/input.shape': 'n:1..1000',
    'mine.sh': sh('read n; [ $n -gt 70 ] && n=0; echo $((2 * n))'),
  });
  const { counterexample } = await grundyJson(['stress', 'twice', 'mine.sh', '--time-limit', '2'], { cwd: folder });
  expect(counterexample.input).toBe('71\n');
});

test('every shape in the manual can be drawn', () => {
  const shapes = [...(ownText('docs/shapes.md') + ownText('docs/guessing.md')).matchAll(/```shape\n([^`]*)/g)].map(
    ([, text]) => new ShapeFile('manual', text!).whole,
  );
  expect(shapes.length).toBeGreaterThan(5);
  for (const shape of shapes)
    expect(shape.measure(drawInput(shape, new Random(1), { size: 6, isFull: true })).size).toBeGreaterThan(0);
});
