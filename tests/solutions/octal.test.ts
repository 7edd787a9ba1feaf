import fc from 'fast-check';
import { expect, test } from 'vitest';
import { octalGame, octalTable } from '../../solutions/octal.js';
import { IS_SWEEP } from '../support/sweep.js';

function plainValues(digits: number[], maxHeap: number) {
  const values = [0];
  for (let heap = 1; heap <= maxHeap; heap++) {
    const options = new Set<number>();
    digits.forEach((digit, index) => {
      const rest = heap - index - 1;
      for (let left = 0; left <= rest; left++) {
        const heapsLeft = Number(left > 0) + Number(rest - left > 0);
        if (digit & (1 << heapsLeft)) options.add(values[left]! ^ values[rest - left]!);
      }
    });
    values.push([...Array(options.size + 1).keys()].find((value) => !options.has(value))!);
  }
  return values;
}

test('the table of any octal game equals a plain mex, however it is grown', () => {
  const codes = fc.array(fc.nat(7), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(codes, fc.nat(300), (digits, first) => {
      const game = octalGame(`0.${digits.join('')}`);
      game.value(first);
      const expected = plainValues(digits, 300);
      expect(expected.map((_, heap) => game.value(heap))).toEqual(expected);
    }),
    { seed: 1, numRuns: 40 },
  );
});

// With and without the heap's parity, with splits of both parities, and with too many rare heaps.
test.each(['0.16', '0.127', '0.007', ...(IS_SWEEP ? ['0.56', '0.376', '0.77', '0.106', '0.055', '0.4', '0.354'] : [])])(
  'sparse space changes no value of %s',
  (code) => {
    const tables = [octalGame(code), octalTable(code, 20_001, { usesSparseSpace: false })];
    const [sparse, plain] = tables.map((table) =>
      Array.from({ length: 20_002 }, (_, heap) => table.value(heap)).join(),
    );
    expect(sparse).toBe(plain);
  },
);

test('a bad code or heap is refused', () => {
  expect(() => octalGame('0.8')).toThrow('0.8');
  expect(() => octalGame('0.7').value(-1)).toThrow('got -1');
});
