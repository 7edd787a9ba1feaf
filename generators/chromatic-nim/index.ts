import { MIN_RADICAND, type Colouring } from '../../problem/chromatic-nim/colouring.js';
import { height, radicand, wordLength, type ChromaticNim } from '../../problem/chromatic-nim/index.js';
import { MAX_HEAP } from '../../problem/heaps.js';
import { largest, type Subtask } from '../../problem/limits.js';
import { levelCounts } from '../../solutions/chromatic-nim/counts.js';
import { firstLevelWith, partner } from '../../solutions/chromatic-nim/reference.js';
import { lostAndNearMiss } from '../lost.js';
import type { Family, Generators } from '../generators.js';
import { everyHeaps, randomHeaps } from '../heaps.js';
import type { Random } from '../../problem/random.js';

const EVIL: Colouring = { kind: 'EVIL' };
const beatty = (d: number): Colouring => ({ kind: 'BEATTY', radicand: BigInt(d) });
const periodic = (word: string): Colouring => ({ kind: 'PERIODIC', word });

function randomColouring(random: Random, subtask: Subtask<ChromaticNim>): Colouring {
  if (random.chance(0.2)) return EVIL;
  if (random.chance(0.4)) return beatty(random.anyScale(MIN_RADICAND, largest(subtask, radicand)));
  const length = random.int(1, largest(subtask, wordLength));
  // Where the colours are level, the lead of red neither grows nor dies away.
  const reds = random.chance(0.3) ? Math.ceil(length / 2) : random.int(1, length);
  return periodic(random.shuffled([...'R'.repeat(reds).padEnd(length, 'G')]).join(''));
}

/** The highest red level up to `size`, after its partner. */
function highestPair(colouring: Colouring, size: number): [partner: bigint, red: bigint] {
  const counts = levelCounts(colouring);
  const red = firstLevelWith(counts.red, counts.red(BigInt(size)), BigInt(size));
  return [partner(counts, red, red), red];
}

const lost: Family<ChromaticNim> = (random, size, subtask) => {
  const colouring = randomColouring(random, subtask);
  return { colouring, heaps: random.shuffled(highestPair(colouring, size)) };
};

/** Without a red top the game is over at once, so this is where the search for a move is tested. */
const redTop: Family<ChromaticNim> = (random, size, subtask) => {
  const colouring = randomColouring(random, subtask);
  const [, red] = highestPair(colouring, size);
  return { colouring, heaps: random.shuffled([red, random.bigint(0, size)]) };
};

export const generators: Generators<ChromaticNim> = {
  minSize: 1,
  families: {
    random: (random, size, subtask) => ({
      colouring: randomColouring(random, subtask),
      heaps: randomHeaps(random, 2, size, subtask),
    }),
    'red-top': redTop,
    ...lostAndNearMiss(lost),
    'evil-pair': (_, size) => ({ colouring: EVIL, heaps: highestPair(EVIL, size) }),
  },
  hard: { family: 'evil-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [top, d, length] = [largest(subtask, height), largest(subtask, radicand), largest(subtask, wordLength)];
    const half = 'R'.repeat(Math.floor(length / 2));
    const words = [
      'R',
      'R'.padStart(length, 'G'),
      'G'.padStart(length, 'R'),
      half.padEnd(length, 'G'),
      half.padStart(length, 'G'),
    ];
    const radicands = [MIN_RADICAND, d];
    const colourings = [EVIL, ...radicands.map(beatty), ...words.map(periodic)];
    const withEach = (heaps: bigint[]): ChromaticNim[] => colourings.map((colouring) => ({ colouring, heaps }));
    return {
      'highest-pairs': colourings.map((colouring) => ({ colouring, heaps: highestPair(colouring, top) })),
      tallest: withEach([BigInt(top), BigInt(top)]),
      'empty-stacks': [...withEach([0n, BigInt(top)]), ...withEach([0n, 0n])],
    };
  },
  *enumerate(size) {
    const words = ['R', 'RG', 'GR', 'RRG', 'RGR', 'GRR', 'RGG', 'GRG', 'GGR'];
    for (const colouring of [EVIL, ...[5, 6, 7].map(beatty), ...words.map(periodic)]) {
      for (const heaps of everyHeaps(2, size)) yield { colouring, heaps };
    }
  },
  enumerationScope: 'with d up to 7 and a period up to 3',
};
