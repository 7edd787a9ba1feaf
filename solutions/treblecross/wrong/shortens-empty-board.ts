import { runValue, solveRuns, winAtOnce, type solve as solveRightly } from '../grundy.js';
import { completingCells, freeRuns } from '../runs.js';

export const solve: typeof solveRightly = (board) => {
  const runs = board.includes('X') ? freeRuns(board) : [{ first: 1, length: board.length - 2 }];
  return winAtOnce(completingCells(board)) ?? solveRuns(runs, runValue);
};
