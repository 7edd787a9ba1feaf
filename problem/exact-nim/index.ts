import { loweredPlaces, NEW_HEAPS } from '../heap-moves.js';
import { heapCount, largestHeap, withHeaps, type Heaps } from '../heaps.js';
import {
  countNonEmpty,
  fullKHeapsLimits,
  kHeapsFormat,
  kHeapsKey,
  loweringsOfExactly,
  type KHeaps,
} from '../k-heaps.js';
import { perCase, type Measure } from '../limits.js';
import { counted } from '../text.js';
import { usualProblem } from '../usual-problem.js';

export const MAX_OF_FIVE = 50;

export const isTwoOfFive = (count: number, k: number): boolean => count === 5 && k === 2;
const isAsked = (count: number, k: number): boolean => k >= 2 && (2 * k >= count || isTwoOfFive(count, k));

const largestOfFive: Measure<KHeaps> = {
  label: 'stones in a heap when n = 5 and k = 2',
  of: (position) => (isTwoOfFive(position.heaps.length, position.k) ? largestHeap.of(position) : 0),
};

export const caseFormat = kHeapsFormat(2, (count, k) =>
  isAsked(count, k)
    ? undefined
    : `k must be at least half of n, unless n = 5 and k = 2; found n = ${count} and k = ${k}`,
);

export const problem = usualProblem<KHeaps, Heaps>({
  id: 'exact-nim',
  title: 'Exact Nim',
  rules: {
    moves: ({ k, heaps }) => loweringsOfExactly(heaps, k),
    whyIllegal({ k, heaps }, after) {
      const places = loweredPlaces(heaps, after);
      if (typeof places === 'string') return places;
      return places.length === k
        ? undefined
        : `it lowers ${counted(places.length, 'heap')}, and must lower exactly ${k}`;
    },
    play: withHeaps,
    isOver: ({ k, heaps }) => countNonEmpty(heaps) < k,
    key: kHeapsKey,
  },
  caseFormat,
  moveFormat: { ...NEW_HEAPS, ending: 'leaves too few heaps for another move' },
  size: largestHeap,
  tiny: { maxCases: 12, limits: [perCase(heapCount, { min: 2, max: 5 }), perCase(largestHeap, { max: 3 })] },
  full: { maxCases: 1000, limits: [...fullKHeapsLimits(2), perCase(largestOfFive, { max: MAX_OF_FIVE })] },
  symbols: { heaps: 'n', 'stones in a heap': '0 \\le a_i', 'stones in a heap when n = 5 and k = 2': '0 \\le a_i' },
  legend:
    'A position shows $n$ and $k$, and the heaps below them. To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n3 2\n1 3 2\n4 2\n1 1 2 3\n5 2\n1 1 1 1 1\n',
      note: [
        'In the first position, empty two heaps: one heap is not enough for a move.',
        'In the second, leave four single stones. The opponent takes two of them, and you take the other two.',
        'The third is lost: each player takes two stones, and you cannot move with the one that is left.',
      ].join('\n'),
    },
  ],
});
