import { solveByValues, type solve as solveRightly } from '../grundy.js';
import { tabulate } from './table.js';

const runValue = tabulate((isOption) => {
  let mex = 0;
  while (mex < 16 && isOption(mex)) mex++;
  return mex;
});

export const solve: typeof solveRightly = (board) => solveByValues(board, runValue);
