import { markCount, markReach } from '../../problem/altered-wythoff/index.js';
import { labelAt, LABELS, type AlteredWythoff, type Mark } from '../../problem/altered-wythoff/rules.js';
import { largestHeap } from '../../problem/heaps.js';
import { largest, type Subtask } from '../../problem/limits.js';
import { lowestLostRows } from '../../solutions/altered-wythoff/sweep.js';
import { lostAndNearMiss } from '../lost.js';
import type { Family, Generators } from '../generators.js';
import { everyHeaps, randomHeaps } from '../heaps.js';
import type { Random } from '../../problem/random.js';

const mark = (u: number, v: number, label: Mark['label']): Mark => ({ cell: [BigInt(u), BigInt(v)], label });
const NO_ORIGIN = [mark(0, 0, 'N')];

/** In a corner of any shape: a narrow one puts several marks in a row or a column. */
function randomMarks(random: Random, size: number, subtask: Subtask<AlteredWythoff>): Mark[] {
  const reach = Math.min(size, largest(subtask, markReach));
  const [width, height] = [random.anyScale(1, reach), random.anyScale(1, reach)];
  const marks = Array.from({ length: random.int(1, largest(subtask, markCount)) }, () =>
    mark(random.int(0, width), random.int(0, height), random.pick(LABELS)),
  );
  return [...new Map(marks.map((each) => [each.cell.join(), each])).values()];
}

/** The lost cell of the last column, up to `lastColumn`, that has one no higher than `size`. */
function lostCell(marks: readonly Mark[], lastColumn: number, size: number): AlteredWythoff {
  const rows = lowestLostRows(marks, lastColumn);
  const found = rows.findLastIndex((row) => row <= size);
  const column = Math.max(0, found);
  return { heaps: [BigInt(column), BigInt(Math.min(size, rows[column]!))], marks };
}

/** Lost cells lie along two lines, and only the lower one is left in the last columns. */
const lost: Family<AlteredWythoff> = (random, size, subtask) =>
  lostCell(randomMarks(random, size, subtask), random.chance(0.5) ? size : Math.ceil(0.6 * size), size);

export const generators: Generators<AlteredWythoff> = {
  minSize: 1,
  families: {
    random: (random, size, subtask) => ({
      heaps: randomHeaps(random, 2, size, subtask),
      marks: randomMarks(random, size, subtask),
    }),
    ...lostAndNearMiss(lost),
    'no-origin': (_, size) => lostCell(NO_ORIGIN, size, size),
  },
  hard: { family: 'no-origin', maxSize: 1_000_000 },
  edgeCases(subtask) {
    const [top, reach] = [largest(subtask, largestHeap), largest(subtask, markReach)];
    const places = Array.from(
      { length: Math.min(largest(subtask, markCount), reach + 1) },
      (_, index) => reach - index,
    );
    const lines = LABELS.flatMap((label) => [
      places.map((place) => mark(0, place, label)),
      places.map((place) => mark(place, 0, label)),
      places.map((place) => mark(place, place, label)),
    ]);
    const corner = BigInt(top);
    return {
      'lines-of-marks': lines.map((marks) => lostCell(marks, top, top)),
      'far-corner': [NO_ORIGIN, []].map((marks) => ({ heaps: [corner, corner], marks })),
      'most-marks': [
        {
          heaps: [corner, corner - 1n],
          marks: Array.from({ length: largest(subtask, markCount) }, (_, index) =>
            mark(index % 3, Math.floor(index / 3), index % 2 === 0 ? 'N' : 'P'),
          ),
        },
      ],
      'no-move': [
        { heaps: [0n, 0n], marks: [] },
        { heaps: [0n, 1n], marks: NO_ORIGIN },
        { heaps: [BigInt(reach), BigInt(reach)], marks: [mark(reach, reach, 'P')] },
      ],
    };
  },
  *enumerate(size) {
    const cells = [0, 1, 2].flatMap((u) => [0, 1, 2].map((v) => [u, v] as const));
    const singles = cells.flatMap(([u, v]) => LABELS.map((label) => [mark(u, v, label)]));
    for (const marks of [[], ...singles]) {
      for (const heaps of everyHeaps(2, size)) if (labelAt(marks, heaps) !== 'N') yield { heaps, marks };
    }
  },
  enumerationScope: 'with at most one mark, at u and v up to 2',
};
