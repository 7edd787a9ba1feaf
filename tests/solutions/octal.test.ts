import fc from 'fast-check';
import { expect, test } from 'vitest';
import { octalGame } from '../../solutions/octal.js';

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

test('a bad code or heap is refused', () => {
  expect(() => octalGame('0.8')).toThrow('0.8');
  expect(() => octalGame('0.7').value(-1)).toThrow('got -1');
});
