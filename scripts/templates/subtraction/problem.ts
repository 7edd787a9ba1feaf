import {
  allStones,
  big,
  count,
  drawHeaps,
  heapCount,
  largestHeap,
  list,
  perCase,
  perFile,
  rows,
  shaped,
  tinyAndFull,
  type Problem,
} from 'grundy-judge';
import { MAX_HEAP } from './heap-size.js';
import { game, TINY_STONES, type Move, type Position } from './moves.js';

/** One line: n, then n heaps. Reading, writing, shrinking and the list of small cases all follow from it. */
export const caseFormat = shaped(rows({ n: count('the number of heaps', 1), heaps: list('n', big('a heap', 0)) }));

export const problem: Problem<Position, Move> = {
  id: 'my-game',
  title: 'My Game',
  ...game,
  // Drills show only what `draw` gives, so add to it whatever you add to a position.
  caseFormat: { ...caseFormat, draw: ({ heaps }) => drawHeaps(heaps) },
  asks: 'one-best-move',
  size: largestHeap,
  // The statement, the validator and the generators all read these limits.
  subtasks: tinyAndFull<Position>(
    {
      maxCases: 20,
      limits: [
        perCase(heapCount, { min: 1, max: 3 }),
        perCase(largestHeap, { max: TINY_STONES }),
        perCase(allStones, { max: TINY_STONES }),
      ],
    },
    { maxCases: 100, limits: [perFile(heapCount, 10_000), perCase(largestHeap, { max: MAX_HEAP })] },
  ),
  // The statement's letters, for the table of limits.
  symbols: { heaps: 'n', 'stones in a heap': '0 \\le a_i', 'stones in all': 'a_1 + \\cdots + a_n' },
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
};
