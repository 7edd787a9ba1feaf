import { expect, test } from 'vitest';
import { partitions } from '../../generators/partitions.js';
import { rules } from '../../problem/single-delete-nim/rules.js';
import { ruleOn } from '../../solutions/single-delete-nim/losses.js';
import { solve } from '../../solutions/single-delete-nim/reference.js';

const keyOf = (heaps: number[]) => heaps.toSorted((a, b) => a - b).reduce((key, heap) => key * 128 + heap, 0);

test.each([
  [2, 64, 2],
  [3, 64, 2],
  [4, 76, 15],
])('%i heaps of up to %i stones in all agree with a table made from the rules', (count, maxTotal, rulingCount) => {
  // What is left of a won position when the right heap is thrown away: a lost one with two heaps put together.
  const winningRests = new Set<number>();
  const isLost = (heaps: number[]) => heaps.every((_, thrown) => !winningRests.has(keyOf(heaps.toSpliced(thrown, 1))));
  const rulings = new Set<string>();
  const wrong: number[][] = [];
  let seen = 0;
  for (let total = 0; total <= maxTotal - count; total++) {
    for (const parts of partitions(total, count)) {
      const sizes = Array.from({ length: count }, (_, place) => (parts[place] ?? 0) + 1);
      const [heaps, lost] = [sizes.map(BigInt), isLost(sizes)];
      const ruling = ruleOn(heaps);
      rulings.add(ruling.because);
      if (ruling.isLost !== lost) wrong.push(sizes);
      if (lost) {
        for (let one = 0; one < count; one++) {
          const rest = sizes.toSpliced(one, 1);
          rest.forEach((size, other) => winningRests.add(keyOf(rest.with(other, size + sizes[one]!))));
        }
      } else if (seen++ % 23 === 0) {
        const [move] = solve({ heaps }).moves;
        if (!move || rules.whyIllegal({ heaps }, move) || !ruleOn(move).isLost) wrong.push(sizes);
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(rulings.size).toBe(rulingCount);
});

test.each([
  [[5n, 3n, 4n], undefined],
  [[3n, 5n, 6n], 'splitting 6 off 7 also makes a heap of 1, which is missing'],
  [[5n, 7n, 0n], 'a heap is empty'],
  [[5n, 2n, 2n], 'the new heaps 2 and 2 add up to neither 3 nor 7'],
  [[7n, 5n, 3n], 'the heaps are the same as before'],
  [[1n, 1n, 1n], '3 heaps change, but a move may change at most 2'],
])('from 3 5 7 to %s, in any order: %s', (after, why) => {
  expect(rules.whyIllegal({ heaps: [3n, 5n, 7n] }, after)).toBe(why);
});
