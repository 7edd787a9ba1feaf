import { allStones, heapCount, largestHeap, MAX_HEAP } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { bonusSize, caseFormat, tableSize, type ScoringNim } from '../../problem/scoring-nim/index.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { randomHeaps } from '../heaps.js';
import type { Random } from '../../problem/random.js';

/** The largest heap for which a table of 3, 4, 5 or 6 heaps stays a small part of a file's allowance. */
const TABLE_HEAPS = [40, 15, 8, 5];

/** The best move changes only while the bonus is small, so most are. */
function someBonus(random: Random, max: number): bigint {
  return BigInt(random.chance(0.7) ? random.int(0, 12) : random.anyScale(0, max)) * random.pick([-1n, 1n]);
}

function withBonus(heapsOf: (...args: Parameters<Family<ScoringNim>>) => bigint[]): Family<ScoringNim> {
  return (random, size, subtask) => ({
    bonus: someBonus(random, largest(subtask, bonusSize)),
    heaps: heapsOf(random, size, subtask),
  });
}

export const generators: Generators<ScoringNim> = {
  minSize: 1,
  families: {
    'two-heaps': withBonus((random, size, subtask) => randomHeaps(random, 2, size, subtask)),
    'one-large': withBonus((random, size) => random.shuffled([BigInt(size), ...random.pick([[], [0n], [1n], [2n]])])),
    'equal-pair': withBonus((_, size) => [BigInt(size), BigInt(size)]),
    table: withBonus((random, size, subtask) => {
      const count = random.int(3, largest(subtask, heapCount));
      return randomHeaps(random, count, Math.min(size, TABLE_HEAPS[count - 3]!), subtask);
    }),
  },
  hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [top, bonus] = [BigInt(largest(subtask, largestHeap)), BigInt(largest(subtask, bonusSize))];
    const count = largest(subtask, heapCount);
    const isTiny = largest(subtask, tableSize) === Infinity;
    return {
      extremes: [bonus, -bonus].flatMap((extreme) =>
        [[top], [top, top], [1n, 1n]].map((heaps) => ({ bonus: extreme, heaps })),
      ),
      'largest-table': isTiny
        ? [{ bonus: 3n, heaps: Array<bigint>(count).fill(BigInt(largest(subtask, allStones) / count)) }]
        : [
            [99n, 199n, 199n],
            [9n, 9n, 9n, 9n, 19n, 19n],
          ].map((heaps) => ({ bonus: 7n, heaps })),
    };
  },
  enumerate: everyCase(caseFormat, { n: 3, heaps: 'size', bonus: [-3, 3] }),
  enumerationScope: 'with at most 3 heaps and a bonus from -3 to 3',
};
