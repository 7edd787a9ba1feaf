import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { testCode } from '../../scripts/explore/test-code.js';
import { codeFor } from '../../solutions/explore/code.js';
import { grundy, grundyJson } from '../support/cli.js';
import { GAMES, surveyed } from '../support/explore.js';
import { fileWith, folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';
import { sharedWorkspace } from '../support/workspace.js';

const workspace = sharedWorkspace();
const explored = (rules: string, ...flags: string[]) => grundyJson(['explore', fileWith('rules.js', rules), ...flags]);

test.each([
  ['0.127', 4, 46_578],
  ['0.16', 149_459, 105_351],
  ['0.56', 144, 326_640],
  ['0.376', 4, 2_268_248],
])('%s has period %i from %i', (code, period, from) => {
  const { pattern } = surveyed(code).finding!;
  expect({ ...pattern, first: [] }).toMatchObject({ period, from, saltus: 0 });
});

test("Grundy's game has 41 losing heaps, and probably no more", async () => {
  const rules = 'export function* moves(n) { for (let a = 1; 2 * a < n; a++) yield { sum: [a, n - a] }; }';
  const { losing, pattern } = await explored(rules, '--up-to', '3000');
  expect([losing.length, losing.slice(0, 7), losing.at(-1)]).toEqual([42, [0, 1, 2, 4, 7, 10, 20], 1222]);
  expect(pattern).toMatchObject({ kind: 'last-loss', proved: false });
});

test('Treblecross has no pattern, though its last known loss is early', async () => {
  const rules = 'export function* moves(n) { for (let a = 0; 2 * a <= n - 3; a++) yield { sum: [a, n - 3 - a] }; }';
  expect((await explored(rules, '--up-to', '6500')).pattern).toBeNull();
  expect(await grundyJson(['explore', '--octal', '0.007', '--seconds', '1'])).toMatchObject({
    pattern: null,
    stoppedBy: 'time',
    exitCode: 0,
  });
});

test('draws, and several heaps, have their own form in JSON', async () => {
  const rules = 'export const moves = ([a, b]) => (a === 0 ? [] : b === 0 ? [[0, 0]] : [[a, b]]);';
  expect(await explored(rules, '--heaps', '2', '--up-to', '1')).toMatchObject({
    values: [
      ['loss', 'loss'],
      ['win', 'draw'],
    ],
    losing: [
      [0, 0],
      [0, 1],
    ],
    drawn: [[1, 1]],
  });
});

test.each([
  ['function* moves(n) {}', 'must export a function named moves'],
  ['export function* moves(a, b) {}', 'write moves([a, b])'],
  ['export function* moves([a, b]) {}', 'add --heaps'],
  ['export function* moves(n) { yield n - }', 'does not compile'],
  ['export function* moves(n) { if (n === 7) yield m; }', 'moves(7) threw ReferenceError: m is not defined'],
  ['export function* moves(n) { yield n - 1; }', 'has not ended after 2,000,000 moves: 0 -> -1 -> -2'],
  ['export function* moves(n) { for (let k = 1; ; k++) yield n + k; }', 'moves(0) gives more than 4,000,000 positions'],
  ['export function* moves(n) { while (n === 7); }', 'moves(7) did not end'],
  [
    'export function moves(n) { const all = []; while (n === 7) all.push(Array(1e6).fill(n)); return all; }',
    /moves\(7\) (used up the memory|did not end)/,
  ],
  ['export function* moves(n) { if (n === 7) process.exit(0); }', 'moves(7) ended the search'],
])('%s is refused with its cause', async (rules, cause) => {
  expect(await explored(rules, '--up-to', '20')).toMatchObject({
    exitCode: 2,
    error: expect.toSatisfy((error) => (typeof cause === 'string' ? error.includes(cause) : cause.test(error))),
  });
});

test("a page replaces an earlier page, but not the user's file, and shows a name as text", async () => {
  const cwd = folderWith({ '<i>.js': 'export const moves = (n) => (n > 0 ? [n - 1] : []);', 'mine.html': 'mine' });
  const write = (page: string) => grundy(['explore', '<i>.js', '--up-to', '30', '--html', page], { cwd });
  expect([
    (await write('a.html')).exitCode,
    (await write('a.html')).exitCode,
    (await write('mine.html')).exitCode,
  ]).toEqual([0, 0, 2]);
  const page = readFileSync(join(cwd, 'a.html'), 'utf8');
  const drawings = page.match(/<svg[^]*?<\/svg>/g)!;
  expect(drawings.map((drawing) => drawing.match(/<circle/g)!.length)).toEqual([31, 31]);
  expect(page).not.toContain('<i>');
  expect(readFileSync(join(cwd, 'mine.html'), 'utf8')).toBe('mine');
});

const cycles = { moves: (n: number) => [[], [n - 1], [n]][n % 3] };
const WITH_PATTERNS = [
  ['0.77', {}],
  ['0.77', { heaps: 2, upTo: 100 }],
  [[2, 5, 6], { misere: true }],
  [cycles, { upTo: 30 }],
  ...['lasker', 'overHalf', 'noThrees', 'toAThird'].map((name) => [GAMES[name], { upTo: 100 }]),
  [GAMES.upToThree, { heaps: 3, upTo: 8, misere: true }],
  [GAMES.wythoff, { heaps: 2, upTo: 30, misere: true }],
  [GAMES.wythoff3, { heaps: 2, upTo: 30 }],
  [GAMES.oneFromBoth, { heaps: 2, upTo: 30 }],
] as Parameters<typeof surveyed>[];

testWith('g++', 'python3')('the code of every kind of pattern agrees with its table', async () => {
  for (const [game, question] of WITH_PATTERNS) {
    const { finding, table } = surveyed(game, question);
    for (const language of ['cpp', 'python'] as const)
      expect(await testCode(workspace.runner, finding!, table, language)).toBeUndefined();
  }
  const [kayles, lasker] = [surveyed('0.77'), surveyed(GAMES.lasker, { upTo: 40 })];
  await expect(testCode(workspace.runner, kayles.finding!, lasker.table, 'python')).rejects.toThrow('gives 3 for 3');
});

testWith('g++')("the code for Wythoff's game is exact near 10^18", async () => {
  // Every second pair of neighbouring Fibonacci numbers is lost.
  const fibonacci = [1n, 2n];
  while (fibonacci.length < 86) fibonacci.push(fibonacci.at(-1)! + fibonacci.at(-2)!);
  const [a, b, c] = fibonacci.slice(-3);
  const calls = [
    [b, c],
    [c, b],
    [a, b],
    [b + 1n, c + 1n],
    [b - 1n, c - 1n],
  ].map((pair) => `std::cout << is_losing(${pair});`);
  const code = codeFor(surveyed(GAMES.wythoff, { heaps: 2, upTo: 20 }).finding!, 'cpp');
  const cwd = folderWith({ 'main.cpp': `${code}#include <iostream>\nint main() { ${calls.join(' ')} }` });
  await execa('g++', ['-fsanitize=undefined', '-fno-sanitize-recover', 'main.cpp'], { cwd });
  expect((await execa('./a.out', { cwd })).stdout).toBe('11000');
});

test.each([
  ['for (let a = 1; a < n; a++) yield [a, n - a];', 'but counts as one position'],
  ['for (let i = 0; i < n.length; i++) yield n.slice(1);', 'add --heaps'],
])('rules that are valid but hardly meant get a remark: %s', async (body, remark) => {
  const cwd = folderWith({ 'rules.js': `export function* moves(n) { ${body} }` });
  expect(await grundy(['explore', 'rules.js', '--up-to', '20'], { cwd })).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining(remark),
  });
});
