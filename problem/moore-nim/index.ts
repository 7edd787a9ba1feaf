import { loweredPlaces, NEW_HEAPS } from '../heap-moves.js';
import { fewStones, HEAP_SYMBOLS, isEmpty, largestHeap, withHeaps, type Heaps } from '../heaps.js';
import {
  countNonEmpty,
  fullKHeapsLimits,
  kHeapsFormat,
  kHeapsKey,
  loweringsOfExactly,
  type KHeaps,
} from '../k-heaps.js';
import { usualProblem } from '../usual-problem.js';

export const caseFormat = kHeapsFormat(1);

export const problem = usualProblem<KHeaps, Heaps>({
  id: 'moore-nim',
  title: "Moore's Nim",
  rules: {
    *moves({ k, heaps }) {
      for (let count = Math.min(k, countNonEmpty(heaps)); count >= 1; count--) yield* loweringsOfExactly(heaps, count);
    },
    whyIllegal({ k, heaps }, after) {
      const places = loweredPlaces(heaps, after);
      if (typeof places === 'string') return places;
      return places.length > k ? `${places.length} heaps change, and at most ${k} may` : undefined;
    },
    play: withHeaps,
    isOver: isEmpty,
    key: kHeapsKey,
  },
  caseFormat,
  moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone' },
  size: largestHeap,
  tiny: { maxCases: 20, limits: fewStones({ heaps: 4, stones: 10 }) },
  full: { maxCases: 1000, limits: fullKHeapsLimits(1) },
  symbols: HEAP_SYMBOLS,
  legend:
    'A position shows $n$ and $k$, and the heaps below them. To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n3 2\n1 2 3\n3 2\n2 2 2\n2 2\n4 5\n',
      note: [
        'In the first position, leave three single stones. The opponent takes one or two of them, and you take the rest.',
        'The second is lost: a move changes one or two heaps, and the opponent answers by making all three equal again.',
        'In the third, both heaps can be emptied at once.',
      ].join('\n'),
    },
  ],
});
