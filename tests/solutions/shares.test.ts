import { expect, test } from 'vitest';
import { problem as maximum } from '../../problem/maximum-nim/index.js';
import { problem as minimum } from '../../problem/minimum-nim/index.js';
import { grundyValues } from '../../solutions/grundy-values.js';
import { maximumValues } from '../../solutions/maximum-nim/grundy.js';
import { minimumValues } from '../../solutions/minimum-nim/grundy.js';
import { withoutShare, withShare } from '../../solutions/shares.js';

const HALF = { p: 1n, q: 2n };
const shares = [2n, 3n, 4n, 5n, 6n, 7n, 8n].flatMap((q) =>
  Array.from({ length: Number(q) - 1 }, (_, index) => ({ p: BigInt(index + 1), q })),
);

test.each([
  { problem: maximum, valuesOf: maximumValues, asValue: BigInt },
  { problem: minimum, valuesOf: minimumValues, asValue: Number },
])(
  '$problem.id: values equal plain mex, and a legal move reaches each smaller one',
  ({ problem, valuesOf, asValue }) => {
    const faults: string[] = [];
    for (const share of shares) {
      const game = valuesOf(share);
      const searched = grundyValues(problem.rules);
      const valueOf = (heap: bigint) => searched({ ...share, heaps: [heap] });
      for (let heap = 0n; heap <= 100n; heap++) {
        const options = [...problem.rules.moves({ ...share, heaps: [heap] })].map(([left]) => left!);
        const value = valueOf(heap);
        const where = `${share.p}/${share.q} of ${heap}`;
        if (Number(game.value(heap)) !== value) faults.push(where);
        for (let target = 0; target < value; target++) {
          const left = game.lower(heap, asValue(target) as never);
          if (!options.includes(left) || valueOf(left) !== target) faults.push(`${where} to ${target}`);
        }
      }
    }
    expect(faults).toEqual([]);
  },
);

test('for a half, Maximum Nim is a fractal sequence and Minimum Nim counts binary digits', () => {
  const first = Array.from({ length: 17 }, (_, heap) => maximumValues(HALF).value(BigInt(heap)));
  expect(first.join(' ')).toBe('0 0 0 1 0 2 1 3 0 4 2 5 1 6 3 7 0');
  expect([2n ** 59n - 1n, 2n ** 59n].map((heap) => minimumValues(HALF).value(heap))).toEqual([59, 60]);
});

test('the steps down and up are exact at full size', () => {
  for (const share of [...shares, { p: 1n, q: 100n }, { p: 99n, q: 100n }]) {
    const heap = 10n ** 18n - 11n;
    const rest = withoutShare(share, heap);
    expect(rest).toBe((heap * (share.q - share.p)) / share.q);
    const first = withShare(share, rest);
    expect([withoutShare(share, first - 1n), withoutShare(share, first)]).toEqual([rest - 1n, rest]);
  }
});

test('exactly the share may be taken in Minimum Nim, and not in Maximum Nim', () => {
  const position = { ...HALF, heaps: [8n] };
  expect(maximum.rules.whyIllegal(position, [4n])).toBe('it takes 4 from heap 1, which is not less than 1/2 of 8');
  expect(minimum.rules.whyIllegal(position, [4n])).toBeUndefined();
  expect(minimum.rules.whyIllegal(position, [5n])).toBe('it takes 3 from heap 1, which is less than 1/2 of 8');
});
