import { largest } from '../../problem/limits.js';
import { longestRun } from '../../problem/treblecross/index.js';
import { rules, type Board } from '../../problem/treblecross/rules.js';
import { solve } from '../../solutions/treblecross/grundy.js';
import type { Family } from '../generators.js';
import { afterWinningMove } from '../lost.js';
import type { Random } from '../../problem/random.js';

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

export const families: Record<string, Family<Board>> = {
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
};
