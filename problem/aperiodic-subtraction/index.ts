import {
  allStones,
  countedHeaps,
  heapCount,
  largestHeap,
  MAX_HEAP,
  NEW_HEAPS,
  type HasHeaps,
  type Heaps,
} from '../heaps.js';
import { perCase, perFile, tinyAndFull } from '../limits.js';
import type { Problem } from '../problem.js';
import { shaped } from '../shape/games/shaped.js';
import { rows } from '../shape/games/compose.js';
import { takeRules } from '../takes.js';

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

export const problem: Problem<HasHeaps, Heaps> = {
  id: 'aperiodic-subtraction',
  title: 'Aperiodic Subtraction',
  rules: {
    ...takeRules<HasHeaps>({
      takes: (heap) => TAKES.filter((take) => take <= heap),
      whyNotTake: (take) => (TAKES.includes(take) ? undefined : 'which is not one of 1, 4, 12, 33, 88, …'),
      key: ({ heaps }) => heaps.join(),
    }),
    isOver: ({ heaps }) => heaps.every((heap) => heap === 0n),
  },
  caseFormat,
  moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone' },
  asks: 'one-best-move',
  size: largestHeap,
  subtasks: tinyAndFull<HasHeaps>(
    {
      maxCases: 30,
      limits: [
        perCase(heapCount, { min: 1, max: 3 }),
        perCase(largestHeap, { max: 15 }),
        perCase(allStones, { max: 15 }),
      ],
    },
    { maxCases: 1000, limits: [perFile(heapCount, 100_000), perCase(largestHeap, { max: MAX_HEAP })] },
  ),
  symbols: { heaps: 'n', 'stones in a heap': '0 \\le a_i', 'stones in all': 'a_1 + \\cdots + a_n' },
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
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
};
