import {
  afterWinningMove,
  everyCase,
  heapCount,
  largest,
  largestHeap,
  randomHeaps,
  someCount,
  type Family,
  type Generators,
} from 'grundy-judge';
import { solve } from './grundy.js';
import { SMALLEST_PLAYABLE, type Position } from './moves.js';
import { caseFormat, problem } from './problem.js';

const anyHeaps: Family<Position> = (random, size, subtask) => ({
  heaps: randomHeaps(random, someCount(random, subtask), size, subtask),
});

const copies = (count: number, heap: number): Position => ({ heaps: Array<bigint>(count).fill(BigInt(heap)) });

export const generators: Generators<Position> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    // Random positions are nearly always won, so lost ones are made on purpose.
    lost: afterWinningMove(problem.rules, solve, anyHeaps),
    'equal-pair': (_, size) => copies(2, size),
  },
  hard: { family: 'equal-pair', maxSize: largest(problem.subtasks.at(-1)!, largestHeap) },
  edgeCases: (subtask) => ({
    'most-heaps': [copies(largest(subtask, heapCount), SMALLEST_PLAYABLE)],
    'largest-heap': [copies(1, largest(subtask, largestHeap))],
    'small-pairs': [2, largest(subtask, heapCount) - 1].map((count) => copies(count, SMALLEST_PLAYABLE)),
  }),
  enumerate: everyCase(caseFormat, { n: 3, heaps: 'size' }),
  enumerationScope: 'with at most 3 heaps',
};
