import { gcd } from '../arithmetic.js';
import { heapCount, largestHeap, MAX_HEAP } from '../heaps.js';
import { perCase, perFile, type Measure } from '../limits.js';
import { big, count, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { smallerNumbers } from '../shrinking.js';
import { counted } from '../text.js';
import { usualProblem } from '../usual-problem.js';
import { rules, willMerge, type Multiplicative, type Take } from './rules.js';

export const MAX_MODULUS = 10 ** 9;

export const theModulus: Measure<Multiplicative> = { label: 'modulus', of: ({ modulus }) => modulus };

/** The largest valid heap that is at most `heap`. Requires: heap >= 1. */
export function coprimeAtMost(heap: bigint, modulus: bigint): bigint {
  while (gcd(heap, modulus) !== 1n) heap--;
  return heap;
}

const shape = rows(
  { n: count('the number of heaps', 1), modulus: big('the modulus', 2) },
  { heaps: list('n', big('a heap', 1)) },
);

export const caseFormat = shaped(shape, {
  whyInvalid({ modulus, heaps }) {
    const place = heaps.findIndex((heap) => gcd(heap, modulus) > 1n);
    if (place < 0) return undefined;
    const reason = `the heap ${heaps[place]} shares the factor ${gcd(heaps[place]!, modulus)} with the modulus ${modulus}`;
    return { reason, at: ['heaps', place] };
  },
  *shrink(position) {
    for (const modulus of [3n, 4n, 5n, ...smallerNumbers(position.modulus)]) {
      if (modulus < 2n || modulus >= position.modulus) continue;
      yield { modulus, heaps: position.heaps.map((heap) => coprimeAtMost(heap, modulus)) };
    }
  },
});

export const problem = usualProblem<Multiplicative, Take>({
  id: 'multiplicative-nim',
  title: 'Multiplicative Nim',
  rules,
  caseFormat,
  moveFormat: {
    read: (output) => ({
      place: output.integer('the number of a heap') - 1,
      stones: output.bigint('the stones to take'),
    }),
    write: ({ place, stones }) => `${place + 1} ${stones}`,
    name: ({ place, stones }) => `taking ${stones} from heap ${place + 1}`,
    inWords({ place, stones }, position) {
      const takes = `takes ${counted(stones, 'stone')}`;
      const merges = position.heaps.length > 1 && willMerge(position);
      return merges ? `merges the heaps, and ${takes}` : `${takes} from heap ${place + 1}`;
    },
    ending: 'leaves only single stones',
  },
  size: largestHeap,
  tiny: {
    maxCases: 30,
    limits: [
      perCase(heapCount, { min: 1, max: 2 }),
      perCase(theModulus, { min: 2, max: 5 }),
      perCase(largestHeap, { min: 1, max: 9 }),
    ],
  },
  full: {
    maxCases: 200,
    limits: [
      perFile(heapCount, 100_000),
      perCase(theModulus, { min: 2, max: MAX_MODULUS }),
      perCase(largestHeap, { min: 1, max: MAX_HEAP }),
    ],
  },
  symbols: { heaps: 'n', modulus: 'm', 'stones in a heap': 'a_i' },
  legend:
    'A position shows $n$ and $m$, and the heaps below them. ' +
    'To move, type the number of a heap (the first is 1), and how many stones you take. After a merge, the only heap is number 1.',
  samples: [
    {
      input: '3\n2 5\n2 2\n2 5\n2 3\n2 4\n1 7\n',
      note: [
        'In the first position the heaps merge into 4, and taking 3 ends the game.',
        'In the second they merge into 6. You can leave 2, 3 or 4, and the opponent then leaves 1.',
        'In the third nothing merges yet. The heaps must stay odd, so 7 falls to 5, then to 3, and you make the last move, to 1.',
      ].join('\n'),
    },
  ],
});
