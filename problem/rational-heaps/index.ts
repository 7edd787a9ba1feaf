import { maxOf } from '../arithmetic.js';
import { NEW_HEAPS } from '../heap-moves.js';
import { largestHeap, MAX_HEAP, smallerHeaps, withHeaps, type Heaps } from '../heaps.js';
import { perCase, type Measure } from '../limits.js';
import { big, list, oneOf, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { pairOf } from '../two-heaps.js';
import { usualProblem } from '../usual-problem.js';
import { heapsWithCounts, stepCounts } from './coordinates.js';
import { basisOf, brokenInequality, cross, KINDS, rules, type RationalHeaps } from './rules.js';

export const largestParameter: Measure<RationalHeaps> = {
  label: 'each of p1, q1, p2, q2',
  of: ({ basis }) => maxOf(basis.flat()),
};

const largestMultiple: Measure<RationalHeaps> = {
  label: 'multiple that a move can take',
  of: (position) => maxOf(stepCounts(position)),
};

const shape = rows({
  kind: oneOf(KINDS),
  p1: big('p1', 0),
  q1: big('q1', 0),
  p2: big('p2', 0),
  q2: big('q2', 0),
  heaps: list(2, big('a heap', 0)),
});
const caseFormat = shaped(shape, {
  toPosition: ({ kind, p1, q1, p2, q2, heaps }): RationalHeaps => ({ kind, basis: basisOf([p1, q1, p2, q2]), heaps }),
  toValue: ({ kind, basis, heaps }) => {
    const [[p1, q1], [p2, q2]] = basis;
    return { kind, p1, q1, p2, q2, heaps };
  },
  whyInvalid({ p1, q1, p2, q2, heaps }) {
    const basis = basisOf([p1, q1, p2, q2]);
    if (cross(...basis) <= 0n)
      return { reason: `p1 * q2 - q1 * p2 must be positive, found ${cross(...basis)}`, at: ['q2'] };
    const broken = brokenInequality(basis, pairOf(heaps));
    return broken && `the heaps must satisfy ${broken}`;
  },
  // Simpler steps with the same step counts, then smaller counts.
  *shrink(position) {
    const counts = stepCounts(position);
    for (const numbers of [[1n, 0n, 0n, 1n], ...smallerHeaps(position.basis.flat())]) {
      const basis = basisOf(numbers);
      if (cross(...basis) <= 0n) continue;
      const origin = { ...position, basis, heaps: [0n, 0n] };
      yield withHeaps(origin, heapsWithCounts(origin, counts));
      yield { ...position, basis };
    }
    for (const fewer of smallerHeaps(counts)) yield withHeaps(position, heapsWithCounts(position, pairOf(fewer)));
  },
});

export const problem = usualProblem<RationalHeaps, Heaps>({
  id: 'rational-heaps',
  title: 'Rational Heaps',
  rules,
  caseFormat,
  moveFormat: NEW_HEAPS,
  size: largestMultiple,
  tiny: { maxCases: 20, limits: [perCase(largestParameter, { max: 4 }), perCase(largestMultiple, { max: 5 })] },
  full: {
    maxCases: 1000,
    limits: [
      perCase(largestParameter, { max: 10 ** 9 }),
      perCase(largestHeap, { max: MAX_HEAP }),
      perCase(largestMultiple, { max: MAX_HEAP }),
    ],
  },
  symbols: {
    'each of p1, q1, p2, q2': '0 \\le p_1, q_1, p_2, q_2',
    'multiple that a move can take': 't',
    'stones in a heap': '0 \\le X, Y',
  },
  legend: 'A position shows `NIM` or `WYTHOFF`, then $p_1, q_1, p_2, q_2, X, Y$. To move, type the new $X$ and $Y$.',
  samples: [
    {
      input: '3\nNIM 2 1 1 3 9 8\nNIM 2 1 1 3 1 1\nWYTHOFF 2 1 1 3 5 5\n',
      note: [
        'In the first position, taking $(2, 1)$ twice leaves $(5, 6)$. There each step can be taken just once, so the opponent takes one and you take the other.',
        'In the second, no move is possible, although stones are left.',
        'In the third, the moves lead to $(3, 4)$, $(1, 3)$, $(4, 2)$ and $(2, 1)$, and from each of them the opponent takes everything.',
      ].join('\n'),
    },
  ],
});
