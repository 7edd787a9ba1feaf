/** The generators of Maximum Nim and Minimum Nim. */
import type { Solve } from '../problem/answer.js';
import { heapCount, largestHeap, MAX_HEAP, type Heaps } from '../problem/heaps.js';
import { largest, type Subtask } from '../problem/limits.js';
import type { Rules } from '../problem/rules.js';
import { caseFormat, denominator, type Share, type ShareNim } from '../problem/shares.js';
import { withShare } from '../solutions/shares.js';
import { everyCase } from './every-case.js';
import type { Family, Generators } from './generators.js';
import { nudgeHeaps, randomHeaps } from './heaps.js';
import type { Random } from '../problem/random.js';
import { drawnAndLost, fewHeaps, withLostFamilies } from './sum-families.js';

const HALF: Share = { p: 1n, q: 2n };
const MAX_ENUMERATED_Q = 4;

function someShare(random: Random, subtask: Subtask<ShareNim>): Share {
  const q = random.bigint(2, largest(subtask, denominator));
  return { p: random.chance(0.1) ? 1n : random.bigint(1, q - 1n), q };
}

/** The last heap up to `top` that `withShare` reaches from `start`. Both methods must walk all the way back. */
function climb(share: Share, start: bigint, top: bigint): bigint {
  let heap = start;
  for (let next = withShare(share, heap); next <= top; next = withShare(share, next)) heap = next;
  return heap;
}

const anyHeaps: Family<ShareNim> = (random, size, subtask) => ({
  ...someShare(random, subtask),
  heaps: fewHeaps(random, size, subtask),
});

/** Heaps that climb from 0 or near it, or fall one short: where a rounding error changes the value. */
const boundary: Family<ShareNim> = (random, size, subtask) => {
  const position = anyHeaps(random, size, subtask);
  const heaps = position.heaps.map((top) => {
    const heap = climb(position, random.chance(0.6) ? 0n : top % 50n, top);
    return heap > 0n && random.chance(0.3) ? heap - 1n : heap;
  });
  return { ...position, heaps };
};

export function shareGenerators(rules: Rules<ShareNim, Heaps>, solve: Solve<ShareNim, Heaps>): Generators<ShareNim> {
  const sum = { rules, solve, nudge: nudgeHeaps<ShareNim> };
  return {
    minSize: 1,
    families: {
      ...withLostFamilies(sum, { random: anyHeaps, boundary }),
      'equal-pair': (_, size) => ({ ...HALF, heaps: [BigInt(size), BigInt(size)] }),
    },
    hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
    edgeCases(subtask) {
      const [count, top] = [largest(subtask, heapCount), largest(subtask, largestHeap)];
      const q = BigInt(largest(subtask, denominator));
      const least = { p: 1n, q };
      const shares = [HALF, least, { p: q - 1n, q }, { p: q / 2n, q }];
      const lists = [[BigInt(top)], [BigInt(top), BigInt(top - 1)], [0n], [1n], [0n, 0n, 2n]];
      return {
        extremes: shares.flatMap((share) => lists.map((heaps) => ({ ...share, heaps }))),
        'most-heaps': drawnAndLost(sum, (random) => ({
          p: q - 2n,
          q: q - 1n,
          heaps: randomHeaps(random, count, top, subtask),
        })),
        'longest-walks': [{ ...least, heaps: Array<bigint>(count).fill(climb(least, 0n, BigInt(top))) }],
      };
    },
    enumerate: everyCase(caseFormat, { n: 3, heaps: 'size', q: [2, MAX_ENUMERATED_Q], p: MAX_ENUMERATED_Q }),
    enumerationScope: `with at most 3 heaps and q at most ${MAX_ENUMERATED_Q}`,
  };
}
