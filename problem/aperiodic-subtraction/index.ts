import { NEW_HEAPS } from '../heap-moves.js';
import {
  countedHeaps,
  fewStones,
  HEAP_SYMBOLS,
  heapCount,
  isEmpty,
  largestHeap,
  MAX_HEAP,
  type HasHeaps,
  type Heaps,
} from '../heaps.js';
import { perCase, perFile } from '../limits.js';
import { rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { takeRules } from '../takes.js';
import { usualProblem } from '../usual-problem.js';

/** 1, 2, 3, 5, 8, ..., as far as any heap needs. */
export const FIBONACCI: readonly bigint[] = ((): bigint[] => {
  const numbers = [1n, 2n];
  while (numbers.at(-1)! <= MAX_HEAP) numbers.push(numbers.at(-1)! + numbers.at(-2)!);
  return numbers;
})();

/** ..., 33, 12, 4, 1. Largest first, which keeps a search shallow. */
export const TAKES: readonly bigint[] = FIBONACCI.flatMap((number, index) =>
  index % 2 === 1 ? [number - 1n] : [],
).reverse();

export const caseFormat = shaped(rows(countedHeaps()));

export const problem = usualProblem<HasHeaps, Heaps>({
  id: 'aperiodic-subtraction',
  title: 'Aperiodic Subtraction',
  rules: {
    ...takeRules<HasHeaps>({
      takes: (heap) => TAKES.filter((take) => take <= heap),
      whyNotTake: (take) => (TAKES.includes(take) ? undefined : 'which is not one of 1, 4, 12, 33, 88, …'),
      key: ({ heaps }) => heaps.join(),
    }),
    isOver: isEmpty,
  },
  caseFormat,
  moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone' },
  size: largestHeap,
  tiny: { maxCases: 30, limits: fewStones({ heaps: 3, stones: 15 }) },
  full: { maxCases: 1000, limits: [perFile(heapCount, 100_000), perCase(largestHeap, { max: MAX_HEAP })] },
  symbols: HEAP_SYMBOLS,
  legend: 'A position shows $n$, then the $n$ heaps. To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n1 4\n1 5\n2 1 4\n',
      note: [
        'In the first position, take all four stones.',
        'The second is lost: you leave 4 or 1, and the opponent takes the rest.',
        'In the third, leave heaps of 1 and 3. Their four stones can only go one at a time, and the last is yours.',
      ].join('\n'),
    },
  ],
});
