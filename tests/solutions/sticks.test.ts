import { expect, test } from 'vitest';
import { rules, tableOf } from '../../problem/sticks/rules.js';
import { grundyValues } from '../../solutions/grundy-values.js';
import { memoised } from '../../solutions/search.js';
import { heaps, solve } from '../../solutions/sticks/grundy.js';

test('the values of short runs are the known ones', () => {
  expect([...Array(11).keys()].map((length) => heaps.value(length))).toEqual([0, 1, 2, 3, 4, 1, 6, 3, 2, 1, 6]);
});

test('the values of runs up to 120 follow from the rules', () => {
  const lengths = [...Array(121).keys()];
  const searched = grundyValues(rules);
  expect(lengths.map((length) => heaps.value(length))).toEqual(
    lengths.map((length) => searched(tableOf([length], false))),
  );
});

test("the reference agrees with the rules' oracle on every state of two rows of 8 and 5", () => {
  const oracle = memoised(rules);
  for (let mask = 1; mask < 2 ** 13; mask++) {
    const sticks = mask.toString(2).padStart(13, '0').replaceAll('0', '.').replaceAll('1', '|');
    const table = { rows: [sticks.slice(0, 8), sticks.slice(8)], judgeStarts: false };
    const { outcome, moves } = solve(table);
    expect(outcome).toBe(oracle(table));
    for (const move of moves)
      expect([rules.whyIllegal(table, move), oracle(rules.play(table, move))]).toEqual([undefined, 'loss']);
  }
});
