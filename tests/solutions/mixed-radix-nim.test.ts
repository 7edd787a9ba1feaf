import { expect, test } from 'vitest';
import { readCase } from '../../problem/input.js';
import { problem } from '../../problem/mixed-radix-nim/index.js';
import { columnsOf, solve, valueOf } from '../../solutions/mixed-radix-nim/grundy.js';
import { grundyValues } from '../../solutions/grundy-values.js';
import { heapsUpTo, misjudged } from '../support/small-positions.js';

test.each([
  { radices: [2n, 3n, 2n], count: 2, top: 11 },
  { radices: [3n, 2n, 4n], count: 2, top: 13 },
  { radices: [2n, 5n], count: 3, top: 4 },
  { radices: [4n, 3n], count: 3, top: 5 },
])('moves and Grundy values agree with the rules for the radices $radices', ({ radices, count, top }) => {
  const positions = heapsUpTo(count, top).map((heaps) => ({ radices, heaps }));
  expect(misjudged(problem.rules, solve, positions)).toEqual([]);
  expect(positions.map((position) => Number(valueOf(columnsOf(position))))).toEqual(
    positions.map(grundyValues(problem.rules)),
  );
});

test('a total of too high a level, and a heap that the radices cannot hold, are refused', () => {
  expect(problem.rules.whyIllegal(readCase(problem, '2 2\n3 2\n1 2'), [0n, 0n])).toContain('3, has level 1');
  expect(() => readCase(problem, '1 2\n3 2\n6')).toThrow('must be at most 5');
});
