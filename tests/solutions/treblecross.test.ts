import { expect, test } from 'vitest';
import { generators } from '../../generators/treblecross/index.js';
import { problem } from '../../problem/treblecross/index.js';
import { searchSolver } from '../../solutions/search.js';
import { runValue, solve } from '../../solutions/treblecross/grundy.js';
import { IS_SWEEP } from '../support/sweep.js';

const upTo = (last: number, first = 3) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const dots = (count: number) => '.'.repeat(count);
const boardsUpTo = (cells: number) => upTo(cells).flatMap((length) => [...generators.enumerate(length)]);

test("the reference equals the rules' oracle on every legal board up to 14 cells", () => {
  const oracle = searchSolver(problem, 'memo');
  const boards = boardsUpTo(14);
  // The words without XXX are counted by the tribonacci numbers 7, 13, 24, ..., 5768.
  expect(new Set(boards).size).toBe(12_632);
  expect(boards.map(solve)).toEqual(boards.map(oracle));
});

test('the lost empty boards are the known ones', () => {
  expect(upTo(20_000).filter((length) => runValue(length) === 0)).toEqual([
    6, 12, 22, 30, 32, 44, 54, 64, 76, 86, 98, 110, 118, 130, 132, 162, 170, 184, 194, 202, 282, 290, 302, 356, 1046,
    2502, 2752, 2912, 3052, 3076, 7250, 7356, 7866, 16168,
  ]);
});

test('the table has the known values', () => {
  expect([1022, 16_382].map(runValue)).toEqual([38, 99]);
  expect(upTo(200).find((length) => runValue(length) > 15)).toBe(152);
});

test.runIf(IS_SWEEP)('the table has the known value at its far end', () => {
  expect(runValue(99_998)).toBe(565);
});

test('the known boards have the known winning cells', () => {
  expect(solve(dots(5)).moves).toEqual([3]);
  expect(solve(dots(47)).moves).toEqual([1, 12, 15, 17, 20, 24, 28, 31, 33, 36, 47]);
});

test.each([
  ['misses-gap', 'X.X'],
  ['scores-every-cell', '...X'],
  ['shortens-empty-board', '...'],
  ['lists-cell-twice', 'X.XX'],
  ['table-ends-at-199', dots(200)],
  ['mex-mod-16', dots(152)],
  ['mex-ignores-above-15', dots(332)],
])('the mistake %s first fails on its known board', async (name, smallest) => {
  const wrong = await import(`../../solutions/treblecross/wrong/${name}.ts`);
  const fails = (board: string) => JSON.stringify(wrong.solve(board)) !== JSON.stringify(solve(board));
  expect([...boardsUpTo(10), ...upTo(400, 11).map(dots)].find(fails)).toBe(smallest);
});

test('the mistake stale-state is right on a board alone, and wrong after another', async () => {
  const wrong = await import('../../solutions/treblecross/wrong/stale-state.js');
  expect(wrong.solve('...')).toEqual(solve('...'));
  expect(wrong.solve('...')).not.toEqual(solve('...'));
});
