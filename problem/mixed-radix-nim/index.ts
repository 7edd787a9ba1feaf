import { productOf } from '../arithmetic.js';
import { NEW_HEAPS } from '../heap-moves.js';
import { heapCount, largestHeap, MAX_HEAP, type Heaps } from '../heaps.js';
import { perCase, perFile, type Measure } from '../limits.js';
import { big, count, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { shorterLists, smallerNumbers } from '../shrinking.js';
import { formatAmount } from '../text.js';
import { usualProblem } from '../usual-problem.js';
import { rules, type MixedRadix } from './rules.js';

/** The product of one more would pass 10^18. */
export const MAX_RADICES = 59;

export const radixProduct: Measure<MixedRadix> = {
  label: 'product of the radices',
  of: ({ radices }) => productOf(radices),
};

/** Other radices, with the heaps cut down to fit them. */
function withRadices({ heaps }: MixedRadix, radices: readonly bigint[]): MixedRadix {
  const bound = productOf(radices);
  return { radices, heaps: heaps.map((heap) => heap % bound) };
}

const shape = rows(
  { n: count('the number of heaps', 1), m: count('the number of radices', 1, MAX_RADICES) },
  { radices: list('m', big('a radix', 2)) },
  { heaps: list('n', big('a heap', 0)) },
);

export const problem = usualProblem<MixedRadix, Heaps>({
  id: 'mixed-radix-nim',
  title: 'Mixed-Radix Nim',
  rules,
  caseFormat: shaped(shape, {
    whyInvalid({ radices, heaps }) {
      const top = productOf(radices) - 1n;
      const place = heaps.findIndex((heap) => heap > top);
      if (place < 0) return undefined;
      return {
        reason: `a heap in these radices must be at most ${formatAmount(top)}, found ${heaps[place]}`,
        at: ['heaps', place],
      };
    },
    *shrink(position) {
      for (const radices of shorterLists(position.radices)) yield withRadices(position, radices);
      for (const [index, radix] of position.radices.entries()) {
        for (const smaller of smallerNumbers(radix)) {
          if (smaller >= 2n) yield withRadices(position, position.radices.with(index, smaller));
        }
      }
    },
  }),
  moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone' },
  size: largestHeap,
  tiny: {
    maxCases: 30,
    limits: [
      perCase(heapCount, { min: 1, max: 3 }),
      perCase(largestHeap, { max: 4 }),
      perCase(radixProduct, { max: 30 }),
    ],
  },
  full: {
    maxCases: 1000,
    limits: [
      perCase(heapCount, { min: 1, max: 10_000 }),
      perFile(heapCount, 20_000),
      perCase(largestHeap, { max: MAX_HEAP - 1n }),
      perCase(radixProduct, { max: MAX_HEAP }),
    ],
  },
  symbols: { heaps: 'n', 'stones in a heap': '0 \\le a_i', 'product of the radices': 'B_L' },
  legend:
    'A position has three lines: $n$ and $L$, then the radices, then the heaps. ' +
    'To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '2\n2 2\n3 2\n1 1\n2 2\n3 2\n1 2\n',
      note: [
        'The place values are 1, 3 and 6, so the amounts 1 and 2 have level 0, and 3 has level 1.',
        'In the first position you may take both stones, because the total 2 has level 0.',
        'In the second you may not take everything, because the total 3 has level 1. Any other move leaves one or two stones, and the opponent takes them.',
      ].join('\n'),
    },
  ],
});
