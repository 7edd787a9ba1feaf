import { describe, expect, test } from 'vitest';
import { Random } from '../../problem/random.js';
import { problem as altered } from '../../problem/altered-wythoff/index.js';
import { labelAt, LABELS } from '../../problem/altered-wythoff/rules.js';
import { readCase } from '../../problem/input.js';
import { problem as rational } from '../../problem/rational-heaps/index.js';
import { basisOf, brokenInequality, KINDS } from '../../problem/rational-heaps/rules.js';
import { pairOf } from '../../problem/two-heaps.js';
import { solve as solveAltered } from '../../solutions/altered-wythoff/reference.js';
import { lowestLostRows } from '../../solutions/altered-wythoff/sweep.js';
import { solve as solveRational } from '../../solutions/rational-heaps/grundy.js';
import { wythoffPartner } from '../../solutions/wythoff.js';
import { heapsUpTo, misjudged } from '../support/small-positions.js';

describe("Wythoff's pairs", () => {
  test('are the least unused heap and that heap plus n, by formula and by a sweep without marks', () => {
    const partners: number[] = [];
    for (let heap = 0, n = 0; heap <= 3000; heap++) {
      if (partners[heap] !== undefined) continue;
      partners[heap] = heap + n;
      partners[heap + n++] = heap;
    }
    const expected = partners.slice(0, 3001);
    expect(expected.map((_, heap) => Number(wythoffPartner(BigInt(heap))))).toEqual(expected);
    expect([...lowestLostRows([], 3000)]).toEqual(expected);
  });

  test('include Fibonacci neighbours up to 10^18, where the ratio comes closest to a whole number', () => {
    for (let [lower, upper] = [1n, 2n]; upper < 10n ** 18n; [lower, upper] = [lower + upper, lower + 2n * upper]) {
      expect([wythoffPartner(lower), wythoffPartner(upper)]).toEqual([upper, lower]);
    }
  });
});

describe('Rational Heaps', () => {
  test('agrees with the oracle on heaps up to 18, with and without a remainder', () => {
    const positions = [
      [1n, 0n, 0n, 1n],
      [2n, 1n, 1n, 3n],
      [1n, 1n, 0n, 2n],
    ]
      .map(basisOf)
      .flatMap((basis) =>
        heapsUpTo(2, 18)
          .filter((heaps) => !brokenInequality(basis, pairOf(heaps)))
          .flatMap((heaps) => KINDS.map((kind) => ({ kind, basis, heaps }))),
      );
    expect(misjudged(rational.rules, solveRational, positions)).toEqual([]);
  });

  test('a move must keep the inequalities, and not only leave stones', () => {
    const position = readCase(rational, 'NIM 2 1 1 3 9 8');
    expect(solveRational(position).moves).toEqual([[5n, 6n]]);
    expect(rational.rules.whyIllegal(position, [1n, 4n])).toBe('the new heaps break Y * p2 <= X * q2');
  });

  test.each([
    ['NIM 1 1 2 2 3 3', 'must be positive, found 0'],
    ['NIM 2 1 1 3 9 1', 'must satisfy X * q1 <= Y * p1'],
  ])('refuses %s', (text, cause) => expect(() => readCase(rational, text)).toThrow(cause));
});

describe('Altered Wythoff', () => {
  test('agrees with the oracle on heaps up to 12, under crowded marks', () => {
    const random = new Random(1);
    const positions = Array.from({ length: 12 }, () =>
      random
        .shuffled(heapsUpTo(2, 4))
        .slice(0, random.int(1, 12))
        .map((cell) => ({ cell, label: random.pick(LABELS) })),
    ).flatMap((marks) =>
      heapsUpTo(2, 12)
        .filter((heaps) => labelAt(marks, heaps) !== 'N')
        .map((heaps) => ({ heaps, marks })),
    );
    expect(misjudged(altered.rules, solveAltered, positions)).toEqual([]);
  });

  test.each([
    ['3 3 2\n1 1 P\n1 1 N', '(1, 1) is marked twice'],
    ['3 3 1\n3 3 N', 'may not be marked N'],
  ])('refuses %j', (text, cause) => expect(() => readCase(altered, text)).toThrow(cause));
});
