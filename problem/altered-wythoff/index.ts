import { maxOf } from '../arithmetic.js';
import { largestHeap, NEW_HEAPS, readHeaps, smallerHeaps, withHeaps, type Heaps } from '../heaps.js';
import { perCase, perFile, tinyAndFull, type Measure } from '../limits.js';
import type { Problem } from '../problem.js';
import type { Reader } from '../reader.js';
import { shorterLists } from '../shrinking.js';
import { isSamePair, pairOf, showPair } from '../two-heaps.js';
import { LABELS, rules, writeMark, type AlteredWythoff, type Mark } from './rules.js';

const MAX_MARKS_READ = 100_000;

export const markCount: Measure<AlteredWythoff> = { label: 'marks', of: ({ marks }) => marks.length };

export const markReach: Measure<AlteredWythoff> = {
  label: 'u and v of a mark',
  of: ({ marks }) => maxOf([0n, ...marks.flatMap(({ cell }) => cell)]),
};

const firstHeap: Measure<AlteredWythoff> = { label: 'sum of x', of: ({ heaps }) => pairOf(heaps)[0] };

function read(input: Reader): AlteredWythoff {
  const heaps = readHeaps(input.nextLine('a position'), 2);
  const marked = new Set<string>();
  const marks = Array.from({ length: input.integer('the number of marks', 0, MAX_MARKS_READ) }, (): Mark => {
    const cell = [input.nextLine('a mark').bigint('u', 0), input.bigint('v', 0)];
    const name = showPair(cell);
    if (marked.has(name)) input.fail(`${name} is marked twice`);
    marked.add(name);
    const label = input.oneOf(LABELS);
    if (label === 'N' && isSamePair(cell, heaps)) input.fail(`${name} is the start, which may not be marked N`);
    return { cell, label };
  });
  return { heaps, marks };
}

function* shrink(position: AlteredWythoff): Generator<AlteredWythoff> {
  for (const marks of shorterLists(position.marks)) yield { ...position, marks };
  for (const heaps of smallerHeaps(position.heaps)) yield withHeaps(position, heaps);
  for (const [index, { cell, label }] of position.marks.entries()) {
    for (const nearer of smallerHeaps(cell))
      yield { ...position, marks: position.marks.with(index, { cell: nearer, label }) };
  }
}

export const problem: Problem<AlteredWythoff, Heaps> = {
  id: 'altered-wythoff',
  title: 'Altered Wythoff',
  rules,
  caseFormat: {
    noun: 'position',
    read,
    write: ({ heaps, marks }) => [`${heaps.join(' ')} ${marks.length}`, ...marks.map(writeMark)].join('\n'),
    shrink,
  },
  moveFormat: NEW_HEAPS,
  asks: 'one-best-move',
  size: largestHeap,
  subtasks: tinyAndFull<AlteredWythoff>(
    {
      maxCases: 20,
      limits: [perCase(largestHeap, { max: 8 }), perCase(markCount, { max: 10 }), perCase(markReach, { max: 8 })],
    },
    {
      maxCases: 100,
      limits: [
        perCase(largestHeap, { max: 1_000_000 }),
        perFile(firstHeap, 2_000_000),
        perCase(markCount, { max: 100 }),
        perCase(markReach, { max: 100 }),
      ],
    },
  ),
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
  legend: 'A position shows $x$, $y$ and $k$, and below them the $k$ marked cells. To move, type the new $x$ and $y$.',
  samples: [
    {
      input: '3\n1 2 0\n1 2 1\n0 2 P\n2 1 1\n0 2 P\n',
      note: [
        'The first position has no marks, and is lost: every move leaves one heap or two equal ones, and the opponent takes everything.',
        'In the second, move to the mark $(0, 2)$, from which the opponent may not move on.',
        'The third is its mirror image under the same mark. That mark is out of reach, so it is lost like the first.',
      ].join('\n'),
    },
  ],
};
