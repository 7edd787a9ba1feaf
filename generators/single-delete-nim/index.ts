import { largestHeap, MAX_HEAP, type HasHeaps } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { caseFormat } from '../../problem/single-delete-nim/index.js';
import { rules } from '../../problem/single-delete-nim/rules.js';
import { solve } from '../../solutions/single-delete-nim/reference.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { randomHeaps } from '../heaps.js';
import { afterWinningMove } from '../lost.js';

const COUNTS = [2, 3, 4];
/** The most bits with which every heap stays within `size`. */
const bitsWithin = (size: number): number => (BigInt(size) + 1n).toString(2).length - 1;
const position = (...heaps: number[]): HasHeaps => ({ heaps: heaps.map(BigInt) });

/** Random heaps, shifted alike so that their lowest bits may be high ones. */
const anyHeaps: Family<HasHeaps> = (random, size, subtask) => {
  const shift = random.chance(0.5) ? 0 : random.int(0, bitsWithin(size) - 1);
  const heaps = randomHeaps(random, random.pick(COUNTS), Math.floor(size / 2 ** shift), subtask, 1n);
  return { heaps: heaps.map((heap) => heap << BigInt(shift)) };
};

/**
 * Four heaps that reach the later steps of the test, and mostly are lost. Above its lowest bit each has ones, with at most
 * one gap in a column, up to a column where all have 0. The rest is random.
 */
const layered: Family<HasHeaps> = (random, size) => {
  const bits = bitsWithin(size);
  const drawn = Array.from({ length: 4 }, () => random.int(0, bits - 1)).sort((one, other) => one - other);
  const firstTied = random.pick([1, 2, 3, 3, 3]);
  const lowest = drawn.map((bit, place) => (place < firstTied ? bit : drawn[3]!));
  const stop = firstTied < 3 || random.chance(0.3) ? drawn[3]! : random.int(drawn[3]!, bits);
  const [stopBit, top] = [1n << BigInt(stop), (1n << BigInt(bits)) - 1n];
  const heaps = lowest.map((bit) => {
    const lowestBit = 1n << BigInt(bit);
    return (random.bigint(0, top) & (-2n * stopBit)) | (stopBit - lowestBit) | lowestBit;
  });
  for (let bit = drawn[0]!; bit < stop; bit++) {
    if (!lowest.includes(bit)) heaps[random.int(0, 3)]! &= ~(1n << BigInt(bit));
  }
  return { heaps: random.shuffled(heaps) };
};

export const generators: Generators<HasHeaps> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    lost: afterWinningMove(rules, solve, anyHeaps),
    layered,
    'near-miss': (random, size, subtask) => {
      const { heaps } = layered(random, size, subtask);
      const flipped = heaps[0]! ^ (1n << random.bigint(0, bitsWithin(size) - 1));
      return { heaps: random.shuffled(heaps.with(0, flipped || 2n)) };
    },
    level: (_, size) => position(size, size, size, size),
  },
  hard: { family: 'level', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const top = largest(subtask, largestHeap);
    const power = 2 ** (bitsWithin(top) - 1);
    // Only the highest power of two wins, and the lower ones pass several steps of the test before they fail.
    const half = BigInt(power) / 2n;
    const lateMove: HasHeaps = { heaps: [2n * half - 1n, 2n * half - 2n, 2n * half - 4n, 3n * half] };
    return {
      'largest-heap': [position(top, 1), position(top, 2, 2), position(1, top, 1, 2), position(top, top, top)],
      'powers-of-two': [position(power, power), position(power, power, power), position(1, power, power, power)],
      traps: [position(12, 14, 15, 40), position(12, 14, 15, 8), position(3, 2, 4, 4)],
      'late-move': half > 2n ? Array<HasHeaps>(subtask.maxCases).fill(lateMove) : [],
    };
  },
  enumerate: everyCase(caseFormat, { n: 4, heaps: 'size' }),
};
