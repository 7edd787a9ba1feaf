import { expect, test } from 'vitest';
import { everyHeaps } from '../../generators/heaps.js';
import { problem } from '../../problem/scoring-nim/index.js';
import { solve } from '../../solutions/scoring-nim/reference.js';
import { memoised } from '../../solutions/search.js';

test('the formula for two heaps equals the oracle, for heaps up to 12 and bonuses up to 14 either way', () => {
  const oracle = memoised(problem.rules);
  const pairs = [...Array(12).keys()].flatMap((size) => [...everyHeaps(2, size + 1)]);
  for (let bonus = -14n; bonus <= 14n; bonus++) {
    expect(pairs.map((heaps) => solve({ bonus, heaps }).outcome)).toEqual(
      pairs.map((heaps) => oracle({ bonus, heaps })),
    );
  }
});

test('heaps 2k + 1, 2k and 1 are worth 2 less the distance from the bonus to an even number within 2k - 2', () => {
  for (let k = 1; k <= 6; k++) {
    for (let bonus = -14; bonus <= 14; bonus++) {
      const distance = Math.max(Math.abs(bonus) - (2 * k - 2), Math.abs(bonus) % 2);
      expect(solve({ bonus: BigInt(bonus), heaps: [2 * k + 1, 2 * k, 1].map(BigInt) }).outcome).toBe(
        BigInt(2 - distance),
      );
    }
  }
});
