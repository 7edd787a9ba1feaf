import { runValue, winAtOnce, type solve as solveRightly } from '../grundy.js';
import { completingCells, freeRuns, xorOfRuns, zeroingCells } from '../runs.js';

let total = 0;

export const solve: typeof solveRightly = (board) => {
  const immediate = winAtOnce(completingCells(board));
  if (immediate) return immediate;
  const runs = freeRuns(board);
  total ^= xorOfRuns(runs, runValue);
  return { outcome: total === 0 ? 'loss' : 'win', moves: total === 0 ? [] : zeroingCells(runs, runValue, total) };
};
