import { expect, test } from 'vitest';
import { gcd } from '../../problem/arithmetic.js';
import { readCase } from '../../problem/input.js';
import { problem } from '../../problem/multiplicative-nim/index.js';
import { productResidue, solve } from '../../solutions/multiplicative-nim/grundy.js';
import { grundyValues } from '../../solutions/grundy-values.js';
import { heapsUpTo, misjudged } from '../support/small-positions.js';

const { rules } = problem;

test.each([2n, 3n, 6n, 7n, 8n, 9n, 12n])('moves and Grundy values agree with the rules modulo %s', (modulus) => {
  const isCoprime = (heap: bigint) => gcd(heap, modulus) === 1n;
  const positions = [...heapsUpTo(2, 20, 1), ...heapsUpTo(3, 8, 1)]
    .filter((heaps) => heaps.every(isCoprime))
    .map((heaps) => ({ modulus, heaps }));
  const coprimeBelow = (bound: bigint) =>
    Array.from({ length: Number(bound) }, (_, value) => BigInt(value)).filter(isCoprime).length;
  expect(misjudged(rules, solve, positions)).toEqual([]);
  expect(positions.map((position) => coprimeBelow(productResidue(position)))).toEqual(
    positions.map(grundyValues(rules)),
  );
  expect(positions.filter((position) => rules.isOver!(position) !== ([...rules.moves(position)].length === 0))).toEqual(
    [],
  );
});

test('heaps below the modulus merge before the move', () => {
  const position = readCase(problem, '3 5\n2 2 2');
  expect(solve(position).moves).toEqual([{ place: 0, stones: 2n }]);
  expect(rules.play(position, { place: 0, stones: 2n }).heaps).toEqual([6n]);
  expect(rules.whyIllegal(position, { place: 1, stones: 1n })).toContain('merged');
  expect(rules.whyIllegal(position, { place: 0, stones: 3n })).toContain('shares the factor 5');
});

test('a heap that is not coprime to the modulus is refused', () => {
  expect(() => readCase(problem, '2 6\n5 9')).toThrow('the heap 9 shares the factor 3');
});

test('a move in words tells of the merge before it', () => {
  const told = (...heaps: bigint[]) => problem.moveFormat.inWords!({ place: 0, stones: 3n }, { modulus: 5n, heaps });
  expect(told(2n, 2n)).toBe('merges the heaps, and takes 3 stones');
  expect([told(4n), told(7n, 2n)]).toEqual(['takes 3 stones from heap 1', 'takes 3 stones from heap 1']);
});
