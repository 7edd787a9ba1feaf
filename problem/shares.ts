/** What Maximum Nim and Minimum Nim have in common: heaps, and a share p/q that bounds what a move takes. */
import { NEW_HEAPS } from './heap-moves.js';
import {
  countedHeaps,
  fewStones,
  HEAP_SYMBOLS,
  heapCount,
  largestHeap,
  MAX_HEAP,
  type HasHeaps,
  type Heaps,
} from './heaps.js';
import { perCase, perFile, type Measure } from './limits.js';
import { big, rows } from './shape/games/compose.js';
import { shaped } from './shape/games/shaped.js';
import { smallerNumbers } from './shrinking.js';
import type { UsualProblem } from './usual-problem.js';

export interface Share {
  readonly p: bigint;
  readonly q: bigint;
}

export interface ShareNim extends Share, HasHeaps {}

export const denominator: Measure<Share> = { label: 'the denominator q', of: ({ q }) => q };

export const shareKey = ({ p, q, heaps }: ShareNim): string => `${p}/${q} ${heaps.join()}`;

export const caseFormat = shaped(
  rows({ p: big('the numerator p', 1), q: big('the denominator q'), ...countedHeaps() }),
  {
    whyInvalid: ({ p, q }) =>
      p < q ? undefined : { reason: `the share p/q must be less than 1, with q positive, found ${p}/${q}`, at: ['q'] },
    *shrink(position) {
      yield { ...position, p: 1n, q: 2n };
      for (const q of smallerNumbers(position.q)) yield { ...position, p: (position.p * q) / position.q, q };
    },
  },
);

export const SHARE_FORMAT: Omit<UsualProblem<ShareNim, Heaps>, 'id' | 'title' | 'rules' | 'samples'> = {
  caseFormat,
  moveFormat: NEW_HEAPS,
  size: largestHeap,
  tiny: {
    maxCases: 50,
    limits: [perCase(denominator, { min: 2, max: 6 }), ...fewStones({ heaps: 3, stones: 12 })],
  },
  full: {
    maxCases: 100,
    limits: [
      perCase(denominator, { min: 2, max: 100 }),
      perFile(heapCount, 1000),
      perCase(largestHeap, { max: MAX_HEAP }),
    ],
  },
  symbols: { 'the denominator q': 'q', ...HEAP_SYMBOLS },
};
