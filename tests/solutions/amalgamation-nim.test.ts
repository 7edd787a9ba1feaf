import { expect, test } from 'vitest';
import { problem } from '../../problem/amalgamation-nim/index.js';
import { solve } from '../../solutions/amalgamation-nim/reference.js';
import { memoised } from '../../solutions/search.js';

const { rules } = problem;

test("outcomes and moves agree with the rules' oracle for all heaps up to 16", () => {
  const oracle = memoised(rules);
  const wrong: string[] = [];
  for (let x = 0n; x <= 16n; x++) {
    for (let y = x; y <= 16n; y++) {
      for (let z = y; z <= 16n; z++) {
        const position = { heaps: [y, z, x] };
        const { outcome, moves } = solve(position);
        const isBad = moves.some((heaps) => rules.whyIllegal(position, heaps) ?? oracle({ heaps }) !== 'loss');
        if (isBad || outcome !== oracle(position)) wrong.push(rules.key(position));
      }
    }
  }
  expect(wrong).toEqual([]);
});

test('a join may be printed in any order, and needs two stones in each heap', () => {
  const why = (...after: bigint[]) => rules.whyIllegal({ heaps: [1n, 2n, 3n] }, after);
  expect([why(5n, 0n, 1n), why(0n, 1n, 5n), why(2n, 2n, 1n)]).toEqual([undefined, undefined, undefined]);
  expect(why(0n, 3n, 3n)).toBe('a heap of one stone cannot be joined');
  expect(why(1n, 1n, 4n)).toBe('two heaps change, but joining 2 and 3 would leave 5 and 0');
});

test('a move is told by the sizes of its heaps, in whatever order it lists them', () => {
  const told = (...after: bigint[]) => problem.moveFormat.inWords!(after, { heaps: [2n, 4n, 6n] });
  expect(told(0n, 6n, 6n)).toBe('joins the heaps of 2 and 4');
  expect(told(4n, 4n, 2n)).toBe('takes 2 stones from a heap of 6');
});
