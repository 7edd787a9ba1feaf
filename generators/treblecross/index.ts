import { solveBounds } from '../../problem/input.js';
import { largest, type Subtask } from '../../problem/limits.js';
import type { Random } from '../../problem/random.js';
import { cells, longestRun, MIN_CELLS, problem } from '../../problem/treblecross/index.js';
import { rules, type Board } from '../../problem/treblecross/rules.js';
import { runValue, solve } from '../../solutions/treblecross/grundy.js';
import type { Family, Generators } from '../generators.js';
import { afterWinningMove } from '../lost.js';

/** Lays stretches of dots with one X between neighbours, and cuts the result to `size`. */
function fromStretches(size: number, nextStretch: (previous: number, isFirst: boolean) => number): Board {
  let board = '';
  let dots = 1;
  while (board.length < size) {
    dots = nextStretch(dots, board === '');
    board += `${'.'.repeat(dots)}X`;
  }
  return board.slice(0, size);
}

/** On average one cell in `oneIn` is an X. */
function byDensity(oneIn: number): Family<Board> {
  return (random, size) => fromStretches(size, (previous) => random.int(previous === 0 ? 1 : 0, 2 * (oneIn - 1)));
}

/** No immediate win: at least two dots between any two X. */
function quiet(random: Random, size: number, maxRun: number): Board {
  const longest = random.anyScale(Math.min(6, size), Math.min(size, maxRun));
  return fromStretches(size, (_, isFirst) => random.int(isFirst ? 0 : 2, longest));
}

const CROWDED_RUN = 12;

const empty: Family<Board> = (_, size) => '.'.repeat(size);
const anyQuiet: Family<Board> = (random, size, subtask) => quiet(random, size, largest(subtask, longestRun));

/** Every legal board of this length, the empty one first. */
function* everyBoard(length: number): Generator<Board> {
  const unfinished = [''];
  for (let start = unfinished.pop(); start !== undefined; start = unfinished.pop()) {
    if (start.length === length) yield start;
    else if (start.endsWith('XX')) unfinished.push(`${start}.`);
    else unfinished.push(`${start}X`, `${start}.`);
  }
}

const dots = (count: number): Board => '.'.repeat(count);
const tiled = (pattern: string, length: number): Board => ''.padEnd(length, pattern);

function edgeCases(subtask: Subtask<Board>): Record<string, Board[]> {
  const maxCells = largest(subtask, cells);
  const maxRun = Math.min(maxCells, largest(subtask, longestRun));
  const totalCells = subtask.limits.find((limit) => limit.per === 'file')?.max ?? Infinity;
  const cellsEach = Math.min(maxCells, Math.floor(Number(totalCells) / subtask.maxCases));
  const emptyLengths = Array.from({ length: maxRun - MIN_CELLS + 1 }, (_, index) => MIN_CELLS + index);
  const fullFile = (board: Board): Board[] => Array<Board>(subtask.maxCases).fill(board);

  return {
    shortest: [...everyBoard(MIN_CELLS)],
    longest: [tiled(`${dots(maxRun)}X`, maxCells)],
    empty: emptyLengths.slice(-40).map(dots),
    'lost-lengths': emptyLengths.filter((length) => runValue(length) === 0).map(dots),
    'pairs-at-edges': ['XX', 'X.X', 'X.XX', 'XX.XX'].flatMap((pair) => {
      const rest = dots(maxRun - pair.length);
      return [pair + rest, rest + pair];
    }),
    'most-boards': fullFile(dots(cellsEach)),
    // Every empty cell completes a triple.
    'most-output': cellsEach === maxCells ? fullFile(tiled('.XX.', maxCells)) : [tiled('.XX.', maxCells)],
    'most-runs': [tiled('...X...', maxCells)],
  };
}

export const generators: Generators<Board> = {
  minSize: MIN_CELLS,
  families: {
    empty,
    sparse: byDensity(25),
    medium: byDensity(8),
    dense: byDensity(3),
    quiet: anyQuiet,
    lost: afterWinningMove(rules, solve, anyQuiet),
    'lost-crowded': afterWinningMove(rules, solve, (random, size) => quiet(random, size, CROWDED_RUN)),
    'lost-two-runs': afterWinningMove(rules, solve, (random, size, subtask) =>
      empty(random, Math.min(size, largest(subtask, longestRun)), subtask),
    ),
  },
  hard: { family: 'empty', maxSize: largest(solveBounds(problem), longestRun) },
  edgeCases,
  enumerate: everyBoard,
};
