import { expect, test } from 'vitest';
import { digest } from '../../checker/common/cache.js';
import { Random } from '../../problem/random.js';
import { writeInput } from '../../problem/input.js';
import { fits } from '../../problem/limits.js';
import { solve } from '../../solutions/treblecross/grundy.js';
import { importGame } from '../support/games.js';

const { game } = await importGame<string, number>('treblecross');
const { problem, inputs } = game;
const files = (seed: number, subtask: string) => inputs.plan(seed, subtask).map((planned) => planned.cases());
const digestOf = (seed: number) =>
  digest(problem.subtasks.flatMap(({ name }) => files(seed, name).map((cases) => writeInput(problem, cases))));

test('a seed gives the same bytes on every machine, and another seed gives others', () => {
  const first = digestOf(1);
  expect(first).toMatchInlineSnapshot(`"cae362e704f686048a5e843715d08e51"`);
  expect(digestOf(2)).not.toBe(first);
});

test.each(problem.subtasks)('every test of $name keeps to its limits', (subtask) => {
  for (const cases of files(7, subtask.name)) expect(cases.length > 0 && fits(subtask, cases)).toBe(true);
});

test('each family makes what it is named for', () => {
  for (let seed = 0; seed < 200; seed++) {
    const size = 3 + seed;
    for (const family of inputs.families)
      expect(inputs.draw(family, size, seed)).toMatch(new RegExp(`^(?!.*XXX)[.X]{${size}}$`));
    expect(inputs.draw('quiet', size, seed)).not.toMatch(/X\.?X/);
    expect(solve(inputs.draw('lost', size, seed)).outcome).toBe('loss');
  }
});

test('all 34 lost lengths are among the tests', () => {
  const boards = problem.subtasks.flatMap(({ name }) => files(1, name)).flat();
  const lost = boards.filter((board) => !board.includes('X') && solve(board).outcome === 'loss');
  expect(new Set(lost).size).toBe(34);
});

test('neighbouring seeds begin with unrelated draws', () => {
  const firsts = [1, 2, 3, 4].map((seed) => new Random(seed).int(0, 1e6)).sort((one, other) => one - other);
  expect(Math.min(...firsts.slice(1).map((draw, index) => draw - firsts[index]!))).toBeGreaterThan(100);
});
