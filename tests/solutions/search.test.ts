import { describe, expect, test } from 'vitest';
import type { Problem } from '../../problem/problem.js';
import type { Rules } from '../../problem/rules.js';
import { searchSolver } from '../../solutions/search.js';

const takeUpToThree: Rules<number, number> = {
  moves: (heap) => [1, 2, 3].filter((taken) => taken <= heap),
  whyIllegal: () => undefined,
  play: (heap, taken) => heap - taken,
  key: String,
};
const heaps = [...Array(16).keys()];

describe.each(['backtracking', 'memo'] as const)('%s', (name) => {
  const solver = (changes: Partial<Rules<number, number>>) =>
    searchSolver({ rules: { ...takeUpToThree, ...changes }, asks: 'one-best-move' } as Problem<number, number>, name);

  test('leaves a multiple of four in normal play', () => {
    const expected = heaps.map((heap) =>
      heap % 4 ? { outcome: 'win', moves: [heap % 4] } : { outcome: 'loss', moves: [] },
    );
    expect(heaps.map(solver({}))).toEqual(expected);
  });

  test('loses one above a multiple of four when the last move loses', () => {
    const solve = solver({ finalOutcome: () => 'win' });
    expect(heaps.filter((heap) => solve(heap).outcome === 'loss')).toEqual([1, 5, 9, 13]);
  });

  test('maximises the margin in a game for points', () => {
    const solve = solver({ gain: (_, taken) => BigInt(taken), finalOutcome: () => 0n });
    expect([1, 2, 3, 4, 5, 6, 7].map((heap) => solve(heap).outcome)).toEqual([1n, 2n, 3n, 2n, 1n, 0n, 1n]);
  });
});

test('a move that ends the game is tried before any other is explored', () => {
  const explored: number[] = [];
  const rules: Rules<number, number> = {
    ...takeUpToThree,
    isOver: (heap) => heap === 0,
    moves: (heap) => (explored.push(heap), heap === 4 ? [1] : takeUpToThree.moves(heap)),
  };
  searchSolver({ rules, asks: 'one-best-move' } as Problem<number, number>, 'backtracking')(4);
  expect(explored).toEqual([4, 3]);
});
