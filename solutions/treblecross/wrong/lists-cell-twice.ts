import type { Cell } from '../../../problem/treblecross/rules.js';
import { runValue, solveRuns, winAtOnce, type solve as solveRightly } from '../grundy.js';
import { freeRuns } from '../runs.js';

export const solve: typeof solveRightly = (board) => {
  const cells: Cell[] = [];
  for (let start = 0; start + 3 <= board.length; start++) {
    const triple = board.slice(start, start + 3);
    if (['.XX', 'X.X', 'XX.'].includes(triple)) cells.push(start + triple.indexOf('.') + 1);
  }
  return winAtOnce(cells) ?? solveRuns(freeRuns(board), runValue);
};
