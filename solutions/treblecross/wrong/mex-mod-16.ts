import { solveByValues, type solve as solveRightly } from '../grundy.js';
import { tabulate } from './table.js';

const runValue = tabulate((isOption) => {
  let mex = 0;
  while (isOption(mex)) mex++;
  return mex & 15;
});

export const solve: typeof solveRightly = (board) => solveByValues(board, runValue);
