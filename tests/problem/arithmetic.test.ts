import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isqrt } from '../../problem/arithmetic.js';

test('isqrt is exact on both sides of a square', () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 10n ** 25n), (root) => {
      expect([root * root - 1n, root * root, root * root + 2n * root].map(isqrt)).toEqual([root - 1n, root, root]);
    }),
    { seed: 1 },
  );
  expect(() => isqrt(-1n)).toThrow('got -1');
});
