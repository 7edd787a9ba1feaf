import { allStones, heapCount, largestHeap, MAX_HEAP } from '../../problem/heaps.js';
import type { KHeaps } from '../../problem/k-heaps.js';
import { largest } from '../../problem/limits.js';
import { caseFormat, problem } from '../../problem/moore-nim/index.js';
import { solve } from '../../solutions/moore-nim/reference.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { equalHeaps, randomHeaps, someCount } from '../heaps.js';
import { afterWinningMove, lostAndNearMiss } from '../lost.js';

/** With k = n the first move takes everything, so that is left to the edge cases. */
const anyHeaps: Family<KHeaps> = (random, size, subtask) => {
  const count = someCount(random, subtask, 2);
  return { k: random.anyScale(1, count - 1), heaps: randomHeaps(random, count, size, subtask) };
};

export const generators: Generators<KHeaps> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    ...lostAndNearMiss(afterWinningMove(problem.rules, solve, anyHeaps)),
    'equal-triple': (_, size) => equalHeaps(3, 2, size),
  },
  hard: { family: 'equal-triple', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [count, top] = [largest(subtask, heapCount), largest(subtask, largestHeap)];
    const each = Math.min(top, Math.floor(largest(subtask, allStones) / count));
    return {
      'largest-heap': [equalHeaps(3, 2, top), equalHeaps(1, 1, top)],
      'most-heaps': [count, count - 1, 1, 2].map((k) => equalHeaps(count, k, each)),
      'no-stones': [equalHeaps(1, 1, 0), equalHeaps(count, 2, 0)],
    };
  },
  enumerate: everyCase(caseFormat, { n: 4, heaps: 'size' }),
  enumerationScope: 'with at most 4 heaps',
};
