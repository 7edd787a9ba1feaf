import {
  allStones,
  big,
  count,
  drawHeaps,
  heapCount,
  largestHeap,
  list,
  loweredPlace,
  NEW_HEAPS,
  perCase,
  perFile,
  rows,
  shaped,
  tinyAndFull,
  type HasHeaps,
  type Heaps,
  type Problem,
} from 'grundy-judge';
import { MAX_HEAP } from './heap-size.js';

export type Position = HasHeaps;
/** A move is written as the heaps after it. */
export type Move = Heaps;

export const TAKES = [1, 3, 4];
export const SMALLEST_PLAYABLE = Math.min(...TAKES);
const TINY_STONES = 12;

/** One line: n, then n heaps. Reading, writing, shrinking and the list of small cases all follow from it. */
export const caseFormat = shaped(rows({ n: count('the number of heaps', 1), heaps: list('n', big('a heap', 0)) }));

export const problem: Problem<Position, Move> = {
  id: 'my-game',
  title: 'My Game',
  // Backtracking, the search with memory and the checker all come from these rules.
  rules: {
    *moves({ heaps }) {
      for (const [place, heap] of heaps.entries()) {
        for (const taken of TAKES) if (taken <= heap) yield heaps.with(place, heap - BigInt(taken));
      }
    },
    whyIllegal({ heaps }, after) {
      const place = loweredPlace(heaps, after);
      if (typeof place === 'string') return place;
      return TAKES.includes(Number(heaps[place]! - after[place]!))
        ? undefined
        : `the number of stones taken must be one of ${TAKES.join(', ')}`;
    },
    play: (_, heaps) => ({ heaps }),
    key: ({ heaps }) => heaps.join(),
  },
  // Drills show only what `draw` gives, so add to it whatever you add to a position.
  caseFormat: { ...caseFormat, draw: ({ heaps }) => drawHeaps(heaps) },
  moveFormat: NEW_HEAPS,
  // Drills show this in place of the statement's Input and Output.
  legend: 'To move, type the sizes of all the heaps after your move.',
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
  samples: [
    {
      input: `2\n1 ${TAKES[1] ?? TAKES[0]}\n2 ${SMALLEST_PLAYABLE + 4} ${SMALLEST_PLAYABLE + 4}\n`,
      note: 'In the first position you take the whole heap. In the second, the opponent copies each move on the other heap.',
    },
  ],
};
