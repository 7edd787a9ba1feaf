import type { Answer } from '../../../problem/answer.js';
import type { Board, Cell } from '../../../problem/treblecross/rules.js';
import { runValue, solveRuns, winAtOnce } from '../grundy.js';
import { completingCells, freeRuns } from '../runs.js';

export function solve(board: Board): Answer<Cell> {
  const runs = board.includes('X') ? freeRuns(board) : [{ first: 1, length: board.length - 2 }];
  return winAtOnce(completingCells(board)) ?? solveRuns(runs, runValue);
}
