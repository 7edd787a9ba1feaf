import { expect, test } from 'vitest';
import { everyGraph } from '../../generators/graphs.js';
import { rules as nodeKayles, wholeGraph } from '../../problem/node-kayles/rules.js';
import type { Rules } from '../../problem/rules.js';
import { rules as sticks, tableOf } from '../../problem/sticks/rules.js';
import { grundyValues } from '../../solutions/grundy-values.js';

/** A move is the heap that it leaves. */
const oneHeap = (moves: (heap: number) => number[]): Rules<number, number> => ({
  moves,
  whyIllegal: () => undefined,
  play: (_, left) => left,
  key: String,
});
const takeUpToThree = oneHeap((heap) => [heap - 1, heap - 2, heap - 3].filter((left) => left >= 0));

test('a game of 100,001 moves does not overflow the stack', () => {
  expect([100_001, 0, 7, 8].map(grundyValues(takeUpToThree))).toEqual([1, 0, 3, 0]);
});

test('a sum is searched part by part, and each part once', () => {
  const searched: string[] = [];
  const nim: Rules<number[], number[]> = {
    moves(heaps) {
      searched.push(heaps.join());
      return heaps.flatMap((heap, place) => Array.from({ length: heap }, (_, left) => heaps.with(place, left)));
    },
    whyIllegal: () => undefined,
    play: (_, heaps) => heaps,
    key: (heaps) => heaps.join(),
    parts: (heaps) => heaps.filter((heap) => heap > 0).map((heap) => [heap]),
  };
  expect([[5, 3, 4, 5], [2, 2], []].map(grundyValues(nim))).toEqual([7, 0, 0]);
  expect(searched.sort()).toEqual(['1', '2', '3', '4', '5']);
});

test('a cycle is refused, and positions that avoid it still have values', () => {
  const valueOf = grundyValues(oneHeap((heap) => (heap === 0 ? [] : heap === 3 ? [2, 5] : [heap - 1])));
  expect(() => valueOf(6)).toThrow('play can return to the position with the key "5"');
  expect(valueOf(1)).toBe(1);
  expect(() => valueOf(4)).toThrow('play can return to the position with the key "4"');
});

test('misère play and games for points are refused', () => {
  const misere = { ...takeUpToThree, finalOutcome: () => 'win' as const };
  for (const rules of [misere, { ...misere, parts: (heap) => (heap > 0 ? [heap] : []) }])
    expect(() => grundyValues(rules)(2)).toThrow('that player wins in the position with the key "0"');
  expect(() => grundyValues({ ...takeUpToThree, gain: () => 1n })).toThrow('a game for points');
});

test.each([
  ['sticks', sticks, [[8], [5, 4], [3, 2, 4], [6, 1]].map((sizes) => tableOf(sizes, false))],
  ['node-kayles', nodeKayles, [...everyGraph(5, false)].map(wholeGraph)],
] as [string, Rules<unknown, unknown>, unknown[]][])('the parts of %s change no value', (_, rules, positions) => {
  expect(positions.map(grundyValues(rules))).toEqual(positions.map(grundyValues({ ...rules, parts: undefined })));
});
