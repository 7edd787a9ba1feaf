import { maxOf } from '../arithmetic.js';
import { NEW_HEAPS } from '../heap-moves.js';
import { largestHeap, type Heaps } from '../heaps.js';
import { perCase, perFile, type Measure } from '../limits.js';
import { big, count, list, oneOf, repeat, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { isSamePair, pairOf, showPair } from '../two-heaps.js';
import { usualProblem } from '../usual-problem.js';
import { LABELS, rules, type AlteredWythoff } from './rules.js';

const MAX_MARKS_READ = 100_000;

export const markCount: Measure<AlteredWythoff> = { label: 'marks', of: ({ marks }) => marks.length };

export const markReach: Measure<AlteredWythoff> = {
  label: 'u and v of a mark',
  of: ({ marks }) => maxOf([0n, ...marks.flatMap(({ cell }) => cell)]),
};

const firstHeap: Measure<AlteredWythoff> = { label: 'sum of x', of: ({ heaps }) => pairOf(heaps)[0] };

const shape = rows(
  { heaps: list(2, big('a heap', 0)), k: count('the number of marks', 0, MAX_MARKS_READ) },
  repeat('k', 'a mark', { u: big('u', 0), v: big('v', 0), labels: oneOf(LABELS) }),
);
const caseFormat = shaped(shape, {
  toPosition: ({ heaps, u, v, labels }): AlteredWythoff => ({
    heaps,
    marks: labels.map((label, place) => ({ cell: [u[place]!, v[place]!], label })),
  }),
  toValue: ({ heaps, marks }) => ({
    heaps,
    u: marks.map(({ cell }) => cell[0]!),
    v: marks.map(({ cell }) => cell[1]!),
    labels: marks.map(({ label }) => label),
  }),
  whyInvalid({ heaps, u, v, labels }) {
    const marked = new Set<string>();
    for (const [place, label] of labels.entries()) {
      const cell = [u[place]!, v[place]!];
      const name = showPair(cell);
      if (marked.has(name)) return { reason: `${name} is marked twice`, at: ['v', place] };
      marked.add(name);
      if (label === 'N' && isSamePair(cell, heaps))
        return { reason: `${name} is the start, which may not be marked N`, at: ['labels', place] };
    }
    return undefined;
  },
});

export const problem = usualProblem<AlteredWythoff, Heaps>({
  id: 'altered-wythoff',
  title: 'Altered Wythoff',
  rules,
  caseFormat,
  moveFormat: NEW_HEAPS,
  size: largestHeap,
  tiny: {
    maxCases: 20,
    limits: [perCase(largestHeap, { max: 8 }), perCase(markCount, { max: 10 }), perCase(markReach, { max: 8 })],
  },
  full: {
    maxCases: 100,
    limits: [
      perCase(largestHeap, { max: 1_000_000 }),
      perFile(firstHeap, 2_000_000),
      perCase(markCount, { max: 100 }),
      perCase(markReach, { max: 100 }),
    ],
  },
  symbols: {
    [largestHeap.label]: '0 \\le x, y',
    [firstHeap.label]: 'x',
    [markCount.label]: '0 \\le k',
    [markReach.label]: '0 \\le u, v',
  },
  legend: 'A position shows $x$, $y$ and $k$, and below them the $k$ marked cells. To move, type the new $x$ and $y$.',
  samples: [
    {
      input: '3\n1 2 0\n1 2 1\n0 2 P\n2 1 1\n0 2 P\n',
      note: [
        'The first position has no marks, and is lost: every move leaves one heap or two equal ones, and the opponent takes everything.',
        'In the second, move to the mark $(0, 2)$, where the opponent has no move.',
        'The third has the same mark, but the heaps are swapped. No move reaches the mark, so this position is lost like the first.',
      ].join('\n'),
    },
  ],
});
