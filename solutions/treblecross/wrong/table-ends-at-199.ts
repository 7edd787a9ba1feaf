import type { Answer } from '../../../problem/answer.js';
import type { Board, Cell } from '../../../problem/treblecross/rules.js';
import { runValue, solveRuns, winAtOnce } from '../grundy.js';
import { completingCells, freeRuns } from '../runs.js';

const table = Array.from({ length: 200 }, (_, length) => runValue(length));

export function solve(board: Board): Answer<Cell> {
  return winAtOnce(completingCells(board)) ?? solveRuns(freeRuns(board), (length) => table[length] ?? 0);
}
