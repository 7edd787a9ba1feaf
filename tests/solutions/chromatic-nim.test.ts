import { expect, test } from 'vitest';
import { isRed } from '../../problem/chromatic-nim/colouring.js';
import { problem } from '../../problem/chromatic-nim/index.js';
import { readCase } from '../../problem/input.js';
import { levelCounts } from '../../solutions/chromatic-nim/counts.js';
import { partner, solve } from '../../solutions/chromatic-nim/reference.js';
import { heapsUpTo, misjudged } from '../support/small-positions.js';

const colouringOf = (text: string) => readCase(problem, `${text}\n0 0`).colouring;
const WORDS = ['R', 'RRG', 'GRR', 'RRGG', 'GGRRR', 'RRRGGGG', 'GRRRGG', 'GRRRRGG'];
const COLOURINGS = ['EVIL', 'BEATTY 5', 'BEATTY 17', ...WORDS.map((word) => `PERIODIC ${word}`)].map(colouringOf);

test.each([
  ['EVIL', [3, 5, 6, 9, 10, 12]],
  ['BEATTY 5', [2, 4, 6, 8, 11]],
  ['periodic grggr', [2, 5, 7, 10, 12]],
])('the red levels of %s', (text, reds) => {
  expect([...Array(13).keys()].filter((level) => isRed(colouringOf(text), BigInt(level)))).toEqual(reds);
});

test('agrees with the oracle on stacks up to 12', () => {
  const positions = COLOURINGS.flatMap((colouring) => heapsUpTo(2, 12).map((heaps) => ({ colouring, heaps })));
  expect(misjudged(problem.rules, solve, positions)).toEqual([]);
  expect(solve(readCase(problem, 'EVIL\n2 6')).moves).toEqual([[2n, 5n]]);
});

test('the binary search finds the pairs of a scan of 300 levels', () => {
  for (const colouring of COLOURINGS) {
    const waiting: bigint[] = [];
    const pairs: bigint[][] = [];
    for (let level = 1n; level <= 300n; level++) {
      if (isRed(colouring, level)) pairs.push([waiting.shift() ?? level, level]);
      else waiting.push(level);
    }
    const counts = levelCounts(colouring);
    expect(pairs.map((pair) => pair.map((level) => partner(counts, level, 301n)).reverse())).toEqual(pairs);
  }
});

test.each([
  ['BEATTY 9', 'must not be a square'],
  ['BEATTY 3', 'at least 5'],
  ['PERIODIC GG', 'at least one R'],
  ['PERIODIC RGB', 'column 12: expected R or G'],
])('refuses %s', (text, cause) => expect(() => colouringOf(text)).toThrow(cause));
