import { abs, productOf, sumOf } from '../arithmetic.js';
import { NEW_HEAPS, nimMoves, whyNotNimMove } from '../heap-moves.js';
import {
  countedHeaps,
  fewStones,
  HEAP_SYMBOLS,
  heapCount,
  largestHeap,
  MAX_HEAP,
  withHeaps,
  type Heaps,
} from '../heaps.js';
import { perCase, perFile, type Measure } from '../limits.js';
import { big, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { usualProblem } from '../usual-problem.js';

export interface ScoringNim {
  readonly bonus: bigint;
  readonly heaps: Heaps;
}

const MOST_HEAPS = 6;

export const bonusSize: Measure<ScoringNim> = { label: 'absolute value of the bonus', of: ({ bonus }) => abs(bonus) };

export const tableSize: Measure<ScoringNim> = {
  label: 'products of (heap + 1), where n > 2,',
  of: ({ heaps }) => (heaps.length > 2 ? productOf(heaps.map((heap) => heap + 1n)) : 0n),
};

const anyBonus = perCase(bonusSize, { max: 1e9 });

export const caseFormat = shaped(rows({ bonus: big('the bonus'), ...countedHeaps(MOST_HEAPS) }), {
  whyInvalid: ({ heaps }) => (heaps.some((heap) => heap > 0n) ? undefined : 'a position must have at least one stone'),
});

export const problem = usualProblem<ScoringNim, Heaps>({
  id: 'scoring-nim',
  title: 'Scoring Nim',
  rules: {
    moves: nimMoves,
    whyIllegal: whyNotNimMove,
    play: withHeaps,
    gain: ({ heaps }, after) => sumOf(heaps) - sumOf(after),
    // The opponent has just taken the last stone.
    finalOutcome: ({ bonus }) => -bonus,
    key: ({ bonus, heaps }) => `${bonus} ${heaps.join()}`,
  },
  caseFormat,
  moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone, and the bonus with it' },
  size: largestHeap,
  tiny: { maxCases: 20, limits: [...fewStones({ heaps: 4, stones: 8 }), anyBonus] },
  full: {
    maxCases: 1000,
    limits: [
      perCase(heapCount, { min: 1, max: MOST_HEAPS }),
      perCase(largestHeap, { max: MAX_HEAP }),
      anyBonus,
      perFile(tableSize, 4e6),
    ],
  },
  symbols: {
    ...HEAP_SYMBOLS,
    'absolute value of the bonus': '\\operatorname{abs}(B)',
    'products of (heap + 1), where n > 2,': '(a_1 + 1) \\cdots (a_n + 1)',
  },
  timeLimitSeconds: 3,
  legend: 'A position shows $B$ and $n$, then the $n$ heaps. To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n2 1 5\n-4 1 5\n10 2 2 3\n',
      note: [
        'In the first position you take all five stones and the bonus: 5 + 2 = 7.',
        'In the second the last stone is worth 1 - 4, so you take four and leave it to the opponent: 4 - (1 - 4) = 7.',
        'In the third the bonus is worth more than the stones, so you make the heaps equal as in Nim.',
        'The opponent takes one whole heap, and you take the other: 1 - 2 + 2 + 10 = 11.',
      ].join('\n'),
    },
  ],
});
