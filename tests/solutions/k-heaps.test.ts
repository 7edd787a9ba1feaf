import { expect, test } from 'vitest';
import { ascending } from '../../problem/arithmetic.js';
import { problem as exact } from '../../problem/exact-nim/index.js';
import { readCase } from '../../problem/input.js';
import { kHeapsKey, loweringsOfExactly, type KHeaps } from '../../problem/k-heaps.js';
import { problem as moore } from '../../problem/moore-nim/index.js';
import { solve as solveExact } from '../../solutions/exact-nim/reference.js';
import { solve as solveMoore } from '../../solutions/moore-nim/reference.js';
import { heapsUpTo, misjudged } from '../support/small-positions.js';

/** The order of the heaps does not matter to the oracle, and ignoring it lets the search go further. */
const key = ({ k, heaps }: KHeaps) => kHeapsKey({ k, heaps: heaps.toSorted(ascending) });
const falling = (count: number, k: number, top: number) =>
  heapsUpTo(count, top)
    .filter((heaps) => heaps.every((heap, place) => heap >= (heaps[place + 1] ?? 0n)))
    .map((heaps) => ({ k, heaps }));

test('each way to lower two heaps is listed once', () => {
  const listed = [...loweringsOfExactly([2n, 0n, 1n, 1n], 2)].map((heaps) => heaps.join(''));
  expect(listed.sort()).toEqual(['0001', '0010', '1001', '1010', '2000']);
});

test.each([
  [3, 2, 9],
  [4, 2, 7],
  [4, 3, 5],
  [5, 3, 4],
  [6, 2, 3],
])("Moore's Nim agrees with the oracle for n = %i, k = %i and heaps up to %i", (count, k, top) => {
  expect(misjudged({ ...moore.rules, key }, solveMoore, falling(count, k, top))).toEqual([]);
});

test.each([
  [4, 2, 7],
  [5, 2, 7],
  [5, 3, 4],
  [6, 3, 3],
  [6, 4, 3],
])('Exact Nim agrees with the oracle for n = %i, k = %i and heaps up to %i', (count, k, top) => {
  expect(misjudged({ ...exact.rules, key }, solveExact, falling(count, k, top))).toEqual([]);
});

test('known positions get their known answers', () => {
  expect(solveMoore(readCase(moore, '3 2\n1 2 3')).moves).toEqual([[1n, 1n, 1n]]);
  expect(solveExact(readCase(exact, '4 2\n1 2 3 4')).moves).toEqual([[1n, 2n, 1n, 1n]]);
  const outcomes = ['4 2\n2 2 2 5', '5 2\n1 1 1 1 1', '5 2\n7 11 13 14 14'].map(
    (text) => solveExact(readCase(exact, text)).outcome,
  );
  expect(outcomes).toEqual(['loss', 'loss', 'win']);
});

test('Exact Nim refuses the sizes for which no method is known', () => {
  expect(() => readCase(exact, '6 2\n1 1 1 1 1 1')).toThrow('k must be at least half of n');
  expect(() => solveExact(readCase(exact, '5 2\n1 1 1 1 51'))).toThrow('at most 50');
});
