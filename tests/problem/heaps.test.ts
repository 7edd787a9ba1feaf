import { expect, test } from 'vitest';
import { NEW_HEAPS } from '../../problem/heap-moves.js';
import { drawHeaps } from '../../problem/heaps.js';

test.each([
  [[5, 4, 2], 'takes 3 stones from heap 2'],
  [[5, 7, 1], 'takes 1 stone from heap 3'],
  [[0, 6, 0], 'takes 5 stones from heap 1, 1 from heap 2 and 2 from heap 3'],
  [[0, 7, 7], 'takes 5 stones from heap 1, and adds 5 stones to heap 3'],
  [[5, 8, 2], 'adds 1 stone to heap 2'],
])('from the heaps 5 7 2, the move %j %s', (after, words) => {
  expect(NEW_HEAPS.inWords!(after.map(BigInt), { heaps: [5n, 7n, 2n] })).toBe(words);
});

test('heaps are drawn under their numbers', () => {
  expect(drawHeaps([3n, 120n])).toBe('heap      1    2\nstones    3  120');
  expect(drawHeaps(Array(18).fill(7n)).split('\n\n')[1]).toBe('heap    18\nstones   7');
});
