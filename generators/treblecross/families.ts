import { largest } from '../../problem/limits.js';
import { longestRun } from '../../problem/treblecross/index.js';
import { rules, type Board } from '../../problem/treblecross/rules.js';
import { runValue } from '../../solutions/treblecross/grundy.js';
import { freeRuns, xorOfRuns, zeroingCells } from '../../solutions/treblecross/runs.js';
import type { Family } from '../generators.js';
import type { Random } from '../random.js';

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

/** A quiet board, after a winning move if it has one. */
function lost(random: Random, size: number, maxRun: number): Board {
  const board = quiet(random, size, maxRun);
  const runs = freeRuns(board);
  const total = xorOfRuns(runs, runValue);
  if (total === 0) return board;
  return rules.play(board, random.pick(zeroingCells(runs, runValue, total)));
}

export const families: Record<string, Family<Board>> = {
  empty: (_, size) => '.'.repeat(size),
  sparse: byDensity(25),
  medium: byDensity(8),
  dense: byDensity(3),
  quiet: (random, size, subtask) => quiet(random, size, largest(subtask, longestRun)),
  lost: (random, size, subtask) => lost(random, size, largest(subtask, longestRun)),
};
