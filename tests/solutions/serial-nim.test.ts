import { expect, test } from 'vitest';
import { everyHeaps } from '../../generators/heaps.js';
import type { Heaps } from '../../problem/heaps.js';
import { problem } from '../../problem/serial-nim/index.js';
import { rowValue, solve } from '../../solutions/serial-nim/grundy.js';
import { mex } from '../../solutions/sums.js';

const { rules } = problem;
const rows = [0, 1, 2, 3, 4].flatMap((size) => [...everyHeaps(5, size)]);

test('the value of every row of 5 heaps up to 4 is the mex of its options', () => {
  const optionsOf = (row: Heaps) => [...rules.moves({ rows: [row] })].map((move) => rules.play({ rows: [row] }, move));
  const wrong = rows.filter(
    (row) => Number(rowValue(row)) !== mex(optionsOf(row).map((next) => Number(rowValue(next.rows[0]!)))),
  );
  expect(wrong).toEqual([]);
});

test('beside a lone heap of any smaller value, a row is moved to that value', () => {
  const wrong = rows.filter((row) =>
    Array.from({ length: Number(rowValue(row)) }, (_, target) => BigInt(target)).some((target) => {
      const position = { rows: [row, [target]] };
      const move = solve(position).moves[0]!;
      return rules.whyIllegal(position, move) ?? rowValue(rules.play(position, move).rows[0]!) !== target;
    }),
  );
  expect(wrong).toEqual([]);
});
