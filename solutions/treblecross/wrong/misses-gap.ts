import type { Cell } from '../../../problem/treblecross/rules.js';
import { runValue, solveRuns, winAtOnce, type solve as solveRightly } from '../grundy.js';
import { freeRuns } from '../runs.js';

export const solve: typeof solveRightly = (board) => {
  const cells: Cell[] = [];
  for (let index = 0; index < board.length; index++) {
    const besidePair = board.endsWith('XX', index) || board.startsWith('XX', index + 1);
    if (board[index] === '.' && besidePair) cells.push(index + 1);
  }
  return winAtOnce(cells) ?? solveRuns(freeRuns(board), runValue);
};
