import { largest, type Subtask } from '../../problem/limits.js';
import { longestRow, problem, rowCount, sticks } from '../../problem/sticks/index.js';
import { tableOf, type SticksTable } from '../../problem/sticks/rules.js';
import { solve } from '../../solutions/sticks/grundy.js';
import type { Family, Generators } from '../generators.js';
import { partitions } from '../partitions.js';
import type { Random } from '../../problem/random.js';

const FULL = problem.subtasks.at(-1)!;
const CEOI_ROW = 10;
const TRIES_FOR_A_LOST_GAME = 200;

/** The side that starts is the one that lets the solution win. */
function winnable(sizes: readonly number[]): SticksTable {
  return tableOf(sizes, solve(tableOf(sizes, false)).outcome === 'loss');
}

function evenRows(size: number, count: number): number[] {
  return Array.from({ length: count }, (_, row) => Math.floor((size + row) / count));
}

/** Even rows, then sticks moved between them at random. */
function unevenRows(random: Random, size: number, subtask: Subtask<SticksTable>): number[] {
  const maxRow = largest(subtask, longestRow);
  const sizes = evenRows(size, random.int(Math.ceil(size / maxRow), Math.min(size, largest(subtask, rowCount))));
  for (let row = 1; row < sizes.length; row++) {
    const other = random.int(0, row - 1);
    const moved = random.int(0, Math.min(sizes[row]! - 1, maxRow - sizes[other]!));
    sizes[row]! -= moved;
    sizes[other]! += moved;
  }
  return sizes;
}

const judgeStarts: Family<SticksTable> = (random, size, subtask) => {
  for (let tries = 1; ; tries++) {
    const table = winnable(unevenRows(random, size, subtask));
    if (table.judgeStarts || tries === TRIES_FOR_A_LOST_GAME) return table;
  }
};

export const generators: Generators<SticksTable> = {
  minSize: 1,
  families: {
    even: (_, size, subtask) =>
      winnable(evenRows(size, Math.min(Math.ceil(size / CEOI_ROW), largest(subtask, rowCount)))),
    uneven: (random, size, subtask) => winnable(unevenRows(random, size, subtask)),
    'judge-starts': judgeStarts,
  },
  hard: { family: 'even', maxSize: largest(FULL, sticks) },
  edgeCases(subtask) {
    const [rows, row, all] = [largest(subtask, rowCount), largest(subtask, longestRow), largest(subtask, sticks)];
    return {
      'one-row': [winnable([row])],
      'single-sticks': [winnable(evenRows(rows, rows))],
      'most-sticks': [winnable(evenRows(all, rows))],
      // Small games in which a run of 4 or 5 is not worth what Nim, or the length mod 4, would say.
      'deceptive-values': [
        [5, 1],
        [5, 4],
        [5, 4, 1],
        [4, 1],
        [6, 4],
      ].map(winnable),
    };
  },
  *enumerate(size) {
    for (const sizes of partitions(size, largest(FULL, rowCount))) yield winnable(sizes);
  },
  enumerationScope: 'with the longest row first',
};
