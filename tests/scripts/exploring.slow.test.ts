import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import { grundy, grundyJson } from '../support/cli.js';
import { range } from '../support/explore.js';
import { folderWith, ownText } from '../support/files.js';

const page = ownText('docs/exploring.md');
const files = Object.fromEntries(
  [...page.matchAll(/```js\n(\/\/ (\S+\.js)[^`]*)```/g)].map(([, text, name]) => [name, text]),
);
const commands = [...page.matchAll(/```sh\ngrundy (.*)\n```\n(?:\n```\w*\n([^`]*)```)?/g)].map(([, args, shown]) => [
  args,
  shown ?? '',
]);

test.each(commands)('grundy %s prints what the page shows', async (args, shown) => {
  const { exitCode, stdout } = await grundy(split(args), { cwd: folderWith(files) });
  expect(exitCode).toBe(0);
  for (const piece of shown.split(/^ *…\n/m)) expect(stdout).toContain(piece);
});

/** Runs the command that the studies' page gives for this file. */
async function study(file: string) {
  const [, args] = new RegExp(`^grundy (explore ${file} .*)$`, 'm').exec(ownText('docs/examples/studies/README.md'))!;
  const result = await grundyJson(split(args), { cwd: ownFile(join('docs', 'examples', 'studies')) });
  expect(result.exitCode).toBe(0);
  return result;
}

test('Maximum Nim: deleting the first occurrence of each value leaves the same sequence', async () => {
  const { values } = await study('maximum-nim.js');
  const rest = values.filter((value, row) => values.indexOf(value) < row);
  expect(rest.length).toBeGreaterThan(900);
  expect(rest).toEqual(values.slice(0, rest.length));
});

test('the two games on eight groups', async () => {
  expect((await study('group-achievement.js')).values).toEqual([3, 0, 1, 3, 1, 0, 3, 1]);
  expect((await study('group-avoidance.js')).values).toEqual([3, 0, 0, 3, 0, 0, 3, 0]);
});

test('Node Kayles on regular trees', async () => {
  const { values } = await study('node-kayles.js');
  expect(values).toEqual([...[1, 2, 1, 2, 1, 2], ...[2, 1, 2, 1], ...[1, 2, 1, 2]]);
});

test('Nim in GF(8) is lost exactly when the product is 1', async () => {
  const powersOfX = [1, 2, 4, 3, 6, 7, 5];
  const rows = range(0, 8 ** 4 - 1).map((index) => [...index.toString(8).padStart(4, '0')].map(Number));
  const logarithm = (heaps) => heaps.reduce((sum, heap) => sum + powersOfX.indexOf(heap || 1), 0) % 7;
  expect((await study('field-nim.js')).losing).toEqual(rows.filter((heaps) => logarithm(heaps) === 0));
});

test('Chromatic Nim on three stacks has the losing positions of a plain search, and no pattern', async () => {
  const red = [3, 5, 6, 9, 10, 12];
  const lost: number[][] = [];
  for (const index of range(0, 13 ** 3 - 1)) {
    const stacks = [Math.floor(index / 169), Math.floor(index / 13) % 13, index % 13];
    const mostLowered = stacks.some((height) => red.includes(height)) ? 1 : 3;
    const isOption = (to) =>
      to.every((left, at) => left <= stacks[at]) && to.filter((left, at) => left < stacks[at]).length <= mostLowered;
    if (!lost.some(isOption)) lost.push(stacks);
  }
  expect(await study('chromatic-nim.js')).toMatchObject({ losing: lost, pattern: null });
});

test('Geography on the graph of a sum has the XOR of the parts as its value', async () => {
  const { values, pattern } = await study('geography-sum.js');
  expect(values).toEqual(range(0, 7).map((a) => range(0, 7).map((b) => a ^ (b % 3))));
  expect(pattern.description).toContain('a XOR (b mod 3)');
});
