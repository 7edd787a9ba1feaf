import { caseFormat, MAX_OF_FIVE, problem } from '../../problem/exact-nim/index.js';
import { heapCount, largestHeap, MAX_HEAP } from '../../problem/heaps.js';
import type { KHeaps } from '../../problem/k-heaps.js';
import { largest } from '../../problem/limits.js';
import type { Random } from '../../problem/random.js';
import { fiveHeaps } from '../../solutions/exact-nim/five-heaps.js';
import { solve } from '../../solutions/exact-nim/reference.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { equalHeaps, nudgeHeaps, randomHeaps, someCount } from '../heaps.js';
import { afterWinningMove, lostAndNearMiss } from '../lost.js';

/** Mostly 2k = n: with a larger k, a game lasts one move. */
const manyHeaps: Family<KHeaps> = (random, size, subtask) => {
  const count = someCount(random, subtask, 4);
  const half = Math.floor(count / 2);
  return random.chance(0.7)
    ? { k: half, heaps: randomHeaps(random, 2 * half, size, subtask) }
    : { k: random.int(half + 1, count), heaps: randomHeaps(random, count, size, subtask) };
};

/** Stays one below the limit, to leave room for a near miss. */
const topOfFive = (random: Random, size: number): number =>
  size < MAX_OF_FIVE ? size : random.int(MAX_OF_FIVE / 2, MAX_OF_FIVE - 1);

const lostFive: Family<KHeaps> = (random, size) => ({
  k: 2,
  heaps: random.shuffled(random.pick(fiveHeaps.lostWith(topOfFive(random, size)))).map(BigInt),
});

export const generators: Generators<KHeaps> = {
  minSize: 1,
  families: {
    random: manyHeaps,
    ...lostAndNearMiss(afterWinningMove(problem.rules, solve, manyHeaps)),
    five: (random, size, subtask) => ({ k: 2, heaps: randomHeaps(random, 5, topOfFive(random, size), subtask) }),
    'five-lost': lostFive,
    'five-near-miss': (random, size, subtask) => nudgeHeaps(random, lostFive(random, size, subtask)),
    'equal-four': (_, size) => equalHeaps(4, 2, size),
  },
  hard: { family: 'equal-four', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [count, top] = [largest(subtask, heapCount), largest(subtask, largestHeap)];
    const half = Math.ceil(count / 2);
    return {
      'largest-heap': [equalHeaps(4, 2, top), equalHeaps(2, 2, top), equalHeaps(5, 2, Math.min(top, MAX_OF_FIVE))],
      'most-heaps': [equalHeaps(count, half, top), equalHeaps(count, count, top)],
      'no-stones': [equalHeaps(2, 2, 0), equalHeaps(5, 2, 0), equalHeaps(count, half, 0)],
      'unlike-moore': [equalHeaps(5, 2, 1), { k: 2, heaps: [7n, 11n, 13n, 14n, 14n] }],
    };
  },
  enumerate: everyCase(caseFormat, { n: 5, heaps: 'size' }),
  enumerationScope: 'with at most 5 heaps',
};
