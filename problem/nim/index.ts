import { NEW_HEAPS, nimMoves, whyNotNimMove } from '../heap-moves.js';
import {
  countedHeaps,
  drawHeaps,
  fewStones,
  HEAP_SYMBOLS,
  heapCount,
  largestHeap,
  MAX_HEAP,
  withHeaps,
  type Heaps,
} from '../heaps.js';
import { perCase, perFile } from '../limits.js';
import { oneOf, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { usualProblem } from '../usual-problem.js';

export const PLAYS = ['NORMAL', 'MISERE'] as const;

export interface Nim {
  readonly play: (typeof PLAYS)[number];
  readonly heaps: Heaps;
}

export const caseFormat = shaped(rows({ play: oneOf(PLAYS), ...countedHeaps() }), {
  whyInvalid: ({ heaps }) => (heaps.some((heap) => heap > 0n) ? undefined : 'a position must have at least one stone'),
});

export const problem = usualProblem<Nim, Heaps>({
  id: 'nim',
  title: 'Nim',
  rules: {
    moves: nimMoves,
    whyIllegal: whyNotNimMove,
    play: withHeaps,
    finalOutcome: ({ play }) => (play === 'MISERE' ? 'win' : 'loss'),
    key: ({ play, heaps }) => `${play} ${heaps.join()}`,
  },
  caseFormat: { ...caseFormat, draw: ({ play, heaps }) => `${play} play\n${drawHeaps(heaps)}` },
  moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone' },
  size: largestHeap,
  tiny: { maxCases: 20, limits: fewStones({ heaps: 3, stones: 12 }) },
  full: { maxCases: 1000, limits: [perFile(heapCount, 100_000), perCase(largestHeap, { max: MAX_HEAP })] },
  symbols: HEAP_SYMBOLS,
  legend: 'To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\nNORMAL 2 3 5\nNORMAL 3 1 2 3\nMISERE 3 1 1 4\n',
      note: [
        'In the first position, make the heaps equal. Then copy each move of the opponent on the other heap.',
        'The second is lost: after any move the opponent leaves two equal heaps.',
        'In the third, leave three single stones. The opponent takes one, you take one, and the opponent must take the last.',
      ].join('\n'),
    },
  ],
});
