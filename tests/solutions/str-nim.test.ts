import { expect, test } from 'vitest';
import { rules } from '../../problem/str-nim/rules.js';
import { solve } from '../../solutions/str-nim/reference.js';
import { misjudged } from '../support/small-positions.js';

function wordsUpTo(letters: string, length: number): string[] {
  return length === 0
    ? ['']
    : ['', ...wordsUpTo(letters, length - 1).flatMap((word) => [...letters].map((letter) => word + letter))];
}
const isLost = (word: string) => solve(word).outcome === 'loss';

test('the table agrees with the oracle', () => {
  const words = [...wordsUpTo('ab', 9), ...wordsUpTo('abc', 6), 'aaabbaaaabbbaabaaaab', 'aabccbaaacbbbcaa'];
  expect(misjudged(rules, solve, words)).toEqual([]);
  expect(isLost('aabaa')).toBe(true);
});

test('a word that equals its reversal with a and b swapped is lost', () => {
  const mirror = (word: string) => [...word].reduce((result, letter) => (letter === 'a' ? 'b' : 'a') + result, '');
  expect(wordsUpTo('ab', 6).filter((half) => !isLost(half + mirror(half)))).toEqual([]);
});

test('a word with no equal neighbours is lost when its length is even', () => {
  const words = wordsUpTo('abc', 7).filter((word) => !/(.)\1/.test(word));
  expect(words.filter((word) => isLost(word) !== (word.length % 2 === 0))).toEqual([]);
});

test('exactly the erasures of equal neighbours are legal', () => {
  const words = wordsUpTo('ab', 5);
  for (const word of words) {
    const legal = words.filter((after) => rules.whyIllegal(word, after) === undefined);
    expect(legal.sort()).toEqual([...rules.moves(word)].sort());
  }
});

test('a word whose table would be too large is refused', () => {
  expect(() => solve('ab'.repeat(12))).toThrow('the weight must be at most');
});
