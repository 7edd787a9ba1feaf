import { expect, test } from 'vitest';
import { Random } from '../../problem/random.js';
import { problem } from '../../problem/auxiliary-nim/index.js';
import { boardValues, lowerBoard } from '../../solutions/auxiliary-nim/grundy.js';
import { tabulate } from '../../solutions/auxiliary-nim/table.js';
import { mex } from '../../solutions/sums.js';

const column = tabulate(65);
const upTo = (top: number) => Array.from({ length: top + 1 }, (_, index) => index);

function mexOfOptions(a: number, b: number, c: number) {
  const seen = new Uint8Array(320);
  const add = (values: Uint16Array) => values.forEach((value) => (seen[value] = 1));
  add(column(b, c).subarray(0, a));
  for (let left = 0; left < b; left++) add(column(left, c).subarray(0, a + 1));
  for (let left = 0; left < c; left++) add(column(b, left).subarray(0, a + 1));
  return mex(upTo(319).filter((value) => seen[value]));
}

test('the table holds the mex of the options, up to 12 and on random larger boards', () => {
  const random = new Random(1);
  const boards = [
    ...upTo(12).flatMap((a) => upTo(12).flatMap((b) => upTo(12).map((c) => [a, b, c] as const))),
    ...Array.from({ length: 200 }, () => [random.int(0, 64), random.int(0, 127), random.int(0, 127)] as const),
  ];
  expect(boards.filter(([a, b, c]) => column(b, c)[a] !== mexOfOptions(a, b, c))).toEqual([]);
  expect(upTo(11).map((c) => column(2, c)[1])).toEqual([3, 4, 1, 6, 7, 8, 5, 10, 11, 12, 9, 14]);
  expect(column(1, 1)[1]).toBe(3);
});

test('every board has the value a + b + c at a = 64, and not every one at 63', () => {
  const meetsBound = (a: number) => upTo(127).every((b) => upTo(127).every((c) => column(b, c)[a] === a + b + c));
  expect([meetsBound(63), meetsBound(64)]).toEqual([false, true]);
});

test('a legal move reaches any smaller value, from the table, from beyond it and across its edge', () => {
  const random = new Random(2);
  for (let round = 0; round < 500; round++) {
    const a = random.bigint(1, random.pick([70, 400, 1e18]));
    const board = [a, random.bigint(0, 127), random.bigint(0, 127)] as const;
    const target = random.bigint(0, boardValues.value(...board) - 1n);
    const heaps = lowerBoard(board, target, boardValues)!;
    expect(problem.rules.whyIllegal({ rows: [board] }, { board: 1, heaps })).toBeUndefined();
    expect(boardValues.value(heaps[0]!, heaps[1]!, heaps[2]!)).toBe(target);
  }
});
