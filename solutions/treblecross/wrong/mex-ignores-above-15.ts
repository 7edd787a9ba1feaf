import type { Answer } from '../../../problem/answer.js';
import type { Board, Cell } from '../../../problem/treblecross/rules.js';
import { solveRuns, winAtOnce } from '../grundy.js';
import { completingCells, freeRuns } from '../runs.js';
import { tabulate } from './table.js';

const runValue = tabulate((isOption) => {
  let mex = 0;
  while (mex < 16 && isOption(mex)) mex++;
  return mex;
});

export function solve(board: Board): Answer<Cell> {
  return winAtOnce(completingCells(board)) ?? solveRuns(freeRuns(board), runValue);
}
