import { caseFormat, problem } from '../../problem/amalgamation-nim/index.js';
import { largestHeap, MAX_HEAP, type HasHeaps } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { solve } from '../../solutions/amalgamation-nim/reference.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { nudged, randomHeaps } from '../heaps.js';
import { afterWinningMove } from '../lost.js';

const anyHeaps: Family<HasHeaps> = (random, size, subtask) => ({ heaps: randomHeaps(random, 3, size, subtask) });

/** Two heaps that share out the bits of the third, but for the lowest. Their XOR is 0 or 1, so half are lost. */
const sharedBits: Family<HasHeaps> = (random, size) => {
  const whole = random.bigint(Math.floor(size / 2), size);
  const part = whole & random.bigint(0, 2 ** 60);
  return { heaps: random.shuffled([whole, part, whole ^ part].map((heap) => (heap & ~1n) | random.bigint(0, 1))) };
};

const lost = afterWinningMove(problem.rules, solve, anyHeaps);

export const generators: Generators<HasHeaps> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    lost,
    'shared-bits': sharedBits,
    'near-miss': (random, size, subtask) => ({
      heaps: nudged(random, random.pick([lost, sharedBits])(random, size, subtask).heaps),
    }),
    'equal-pair': (_, size) => ({ heaps: [0n, BigInt(size), BigInt(size)] }),
  },
  hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const top = BigInt(largest(subtask, largestHeap));
    return {
      'largest-heaps': [{ heaps: [top, top, top] }, { heaps: [1n, top - 1n, top] }, { heaps: [0n, top, 0n] }],
      traps: ['0 0 0', '2 4 7', '3 5 6', '3 4 6', '1 4 5'].map((heaps) => ({ heaps: heaps.split(' ').map(BigInt) })),
    };
  },
  enumerate: everyCase(caseFormat, { heaps: 'size' }),
};
