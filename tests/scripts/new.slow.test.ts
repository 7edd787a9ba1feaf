import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ownGameFiles } from '../../scripts/games/own-game.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

async function created(...flags: string[]) {
  const folder = join(folderWith(), "Zoë's game");
  expect(await grundy(['new', folder, ...flags])).toMatchObject({ exitCode: 0 });
  return folder;
}

test('a new game works as created, with no install, and has types for the editor', async () => {
  const folder = await created();
  const [judged, checked] = await Promise.all([
    grundyJson(['judge', folder, '--subtask', 'tiny']),
    execa('tsc', ['--project', folder], { preferLocal: true, reject: false }),
  ]);
  expect(judged).toMatchObject({ problem: 'zoe-s-game', exitCode: 0 });
  expect(judged.results.map(({ verdict }) => verdict)).toEqual(['AC', 'AC', 'AC', 'WA', 'WA']);
  expect(checked).toMatchObject({ stdout: '', exitCode: 0 });
});

test('--octal makes that game', async () => {
  const folder = await created('--octal', '.007');
  expect((await grundy(['show', folder])).stdout).toMatch(
    /- Take 3 stones, and leave nothing, one non-empty heap or two non-empty heaps[^]*octal game 0\.007/,
  );
  // Heaps of 8 and 9 are Treblecross boards of 6 and 7 cells.
  expect((await grundy(['solve', folder], { input: '2\n1 8\n1 9\n' })).stdout).toBe('LOSING\nWINNING 1 3 3\n');
  expect((await grundyJson(['judge', folder, '--subtask', 'tiny'])).exitCode).toBe(0);
});

test('a proved period takes heaps up to 10^18, and the editorial shows it', async () => {
  const [kayles, takes] = await Promise.all([created('--octal', '0.77'), created('--subtract', '2,5,6')]);
  expect((await grundy(['show', kayles, '--editorial'])).stdout.replace(/\s+/g, ' ')).toMatch(
    /Proved by .* 12 .*from n = 71/,
  );
  // 10^18 is 4 more than a multiple of 12, and those heaps have the value 1.
  const solved = await grundy(['solve', kayles], { input: `2\n2 ${10n ** 18n} 1\n2 ${10n ** 18n} 2\n` });
  expect(solved.stdout).toMatch(/^LOSING\nWINNING /);
  for (const folder of [kayles, takes])
    expect(await grundyJson(['judge', folder, 'grundy', '--subtask', 'full'])).toMatchObject({
      results: [{ score: 100 }],
    });
});

test('--rules makes a problem of the rules of one heap, and refuses other rules', async () => {
  const rules = folderWith({
    'split.js': 'export function* moves(n) {\n  for (let a = 1; 2 * a < n; a++) yield { sum: [a, n - a] };\n}\n',
    'pairs.js': 'export const moves = (n) => (typeof n === "number" ? [[n]] : []);',
  });
  const folder = await created('--rules', join(rules, 'split.js'));
  expect((await grundy(['solve', folder], { input: '2\n1 20\n1 3\n' })).stdout).toBe('LOSING\nWINNING 1 2 1 2\n');
  expect((await grundyJson(['judge', folder])).exitCode).toBe(0);
  expect(await grundy(['new', join(rules, 'other'), '--rules', join(rules, 'pairs.js')])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('a move must leave smaller heaps'),
  });
});

testWith('g++')('a shaped game has a C++ reference, which is held to the rules', async () => {
  const folder = await created('--shaped');
  const [stressed, checked] = await Promise.all([
    grundyJson(['stress', folder, 'first-is-parent', '--subtask', 'tiny', '--out', folderWith()]),
    execa('tsc', ['--project', folder], { preferLocal: true, reject: false }),
  ]);
  expect(stressed.counterexample).toMatchObject({ input: '2\n2 1\n', expected: 'Alice\n' });
  expect(checked).toMatchObject({ stdout: '', exitCode: 0 });
  expect((await grundyJson(['judge', folder, '--subtask', 'tiny'])).exitCode).toBe(0);

  const path = join(folder, 'reference.cpp');
  writeFileSync(path, readFileSync(path, 'utf8').replace('isWon[1] ?', 'isWon[1] && n != 5 ?'));
  expect(await grundy(['judge', folder, '--subtask', 'tiny'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('the reference answers Bob, but a search from the rules gives Alice'),
  });
});

test.each([[[]], [['--octal', '0.77']]])("the drill of a new game %j hides the contest's formats", async (flags) => {
  const { stdout } = await grundy(['drill', await created(...flags), '--seed', '1'], { input: 'quit\n' });
  expect(stdout).toMatch(/To\smove,\stype/);
  expect(stdout).not.toMatch(/first line|LOSING|contest/);
});

test("a fault in the setter's code is named, and nothing of theirs is overwritten", async () => {
  const folder = await created();
  const path = join(folder, 'problem.ts');
  const edited = readFileSync(path, 'utf8').replace('size: largestHeap', "size: { label: 'pebbles', of: () => 1 }");
  writeFileSync(path, edited);
  expect(await grundy(['show', folder])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('must limit the problem\'s size, "pebbles"'),
  });
  expect(await grundy(['new', folder])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(path, 'utf8')).toBe(edited);
});

test('a bad octal code, and a game of a later format, are refused', async () => {
  expect((await grundy(['new', join(folderWith(), 'a'), '--octal', '0.8'])).stderr).toContain('digits 0 to 7');
  expect((await grundy(['show', folderWith({ 'grundy.json': '{ "formatVersion": 2 }' })])).stderr).toContain(
    'formatVersion 2',
  );
});

test('a formatVersion in quotes is told from the number', () => {
  expect(() => ownGameFiles(folderWith({ 'grundy.json': '{ "formatVersion": "1" }' }))).toThrow(
    'has the formatVersion "1", which is not a number',
  );
});
