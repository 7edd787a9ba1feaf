import { expect, test } from 'vitest';
import { Random } from '../../problem/random.js';
import { TAKES } from '../../problem/aperiodic-subtraction/index.js';
import { MAX_HEAP } from '../../problem/heaps.js';
import { heapValues } from '../../solutions/aperiodic-subtraction/grundy.js';
import { mex } from '../../solutions/sums.js';

test('the takes are those of the statement, 43 of them up to 10^18', () => {
  expect(TAKES.slice(-6)).toEqual([232n, 88n, 33n, 12n, 4n, 1n]);
  expect(TAKES.filter((take) => take <= MAX_HEAP)).toHaveLength(43);
});

test('the values equal plain mex up to 20,000', () => {
  const takes = TAKES.map(Number).filter((take) => take <= 20_000);
  const values: number[] = [];
  for (let heap = 0; heap <= 20_000; heap++) {
    values.push(mex(takes.filter((take) => take <= heap).map((take) => values[heap - take]!)));
  }
  expect(values.slice(0, 15).join(' ')).toBe('0 1 0 1 2 0 1 0 1 2 0 1 2 0 1');
  expect(values.findIndex((value, heap) => heapValues.value(BigInt(heap)) !== value)).toBe(-1);
});

test('a large heap has the mex of its options, and a move to each smaller value', () => {
  const random = new Random(1);
  for (let round = 0; round < 200; round++) {
    const heap = random.bigint(0, MAX_HEAP);
    const options = TAKES.filter((take) => take <= heap).map((take) => heap - take);
    const value = heapValues.value(heap);
    expect(value).toBe(mex(options.map((left) => heapValues.value(left))));
    for (let target = 0; target < value; target++) {
      const left = heapValues.lower(heap, target);
      expect([options.includes(left), heapValues.value(left)]).toEqual([true, target]);
    }
  }
});
