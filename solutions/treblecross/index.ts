import type { Solutions } from '../../problem/game.js';
import { longestRun } from '../../problem/treblecross/index.js';
import { rules, type Board, type Cell } from '../../problem/treblecross/rules.js';
import type { Expectation } from '../../problem/verdict.js';
import { mistake, referenceSolver, standAlone, wrongProgram } from '../bundled.js';
import { prepareRuns, runValue, solve } from './grundy.js';
import { freeRuns } from './runs.js';
import { reason, working } from './working.js';

const PASSES: Expectation = { tiny: ['AC'], uva: ['AC'], large: ['AC'] };
const WRONG: Expectation = { tiny: ['WA'], uva: ['WA'], large: ['WA'] };
const BACKTRACKS: Expectation = { tiny: ['AC'], uva: ['TLE'], large: ['TLE', 'MLE'] };

export const solutions: Solutions<Board, Cell> = {
  reference: {
    solve,
    reason,
    working,
    stall(board, pick) {
      const free = freeRuns(board).flatMap(({ first, length }) => Array.from({ length }, (_, place) => first + place));
      const cells = free.length > 0 ? free : [...rules.moves(board)];
      return cells[pick(cells.length)]!;
    },
    prepare: (board, report) => prepareRuns(Number(longestRun.of(board)), report),
  },
  board: {
    starts: ['.'.repeat(9), '.'.repeat(15), '.....X.......X...', '..X...........X.......'],
    spansCells: false,
    rows: (board) => [board],
    move: (_, cell) => cell,
    runs: (board) => freeRuns(board).map((run) => ({ ...run, row: 1, value: runValue(run.length) })),
  },
  searches: { backtracking: BACKTRACKS, memo: { tiny: ['AC'], uva: ['TLE', 'MLE'], large: ['TLE', 'MLE'] } },
  bundled: [
    referenceSolver('grundy', 'Grundy values', PASSES),
    standAlone('grundy-cpp', 'correct', 'grundy.cpp', 'Grundy values in C++', PASSES),
    standAlone(
      'grundy-py',
      'correct',
      'grundy.py',
      'Grundy values in Python, where the longest table takes about the time limit',
      { ...PASSES, large: ['AC', 'TLE'] },
    ),
    standAlone('backtracking-cpp', 'search', 'backtracking.cpp', 'plain backtracking in C++', BACKTRACKS),
    mistake('misses-gap', 'sees XX as an immediate win, but not X.X', WRONG),
    mistake('scores-every-cell', 'tests every empty cell by XOR, even a cell next to an X', WRONG),
    mistake('shortens-empty-board', 'shortens a board with no X as if it were a run at an edge', WRONG),
    mistake('lists-cell-twice', 'lists a cell twice when it completes two triples', WRONG),
    mistake('table-ends-at-199', 'has no value for a run of 200', { ...WRONG, tiny: ['AC'] }),
    mistake('mex-mod-16', 'keeps each value in four bits', { ...WRONG, tiny: ['AC'] }),
    mistake('mex-ignores-above-15', 'leaves values above 15 out of the mex', { ...PASSES, large: ['WA'] }),
    mistake('stale-state', 'does not reset the XOR between boards', WRONG),
    mistake('recomputes-xor', 'recomputes the whole XOR for each candidate', { ...PASSES, large: ['TLE'] }),
    wrongProgram('skips-the-middle.cpp', 'leaves the middle cell of an odd run out of the mex', WRONG),
    wrongProgram('skips-the-first-cell.cpp', 'does not see an X in the first cell', WRONG),
    wrongProgram('only-pairs.cpp', 'completes XX, but not X.X', WRONG),
  ],
};
