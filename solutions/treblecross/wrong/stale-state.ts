import type { Answer } from '../../../problem/answer.js';
import type { Board, Cell } from '../../../problem/treblecross/rules.js';
import { runValue, winAtOnce } from '../grundy.js';
import { completingCells, freeRuns, xorOfRuns, zeroingCells } from '../runs.js';

let total = 0;

export function solve(board: Board): Answer<Cell> {
  const immediate = winAtOnce(completingCells(board));
  if (immediate) return immediate;
  const runs = freeRuns(board);
  total ^= xorOfRuns(runs, runValue);
  return { outcome: total === 0 ? 'loss' : 'win', moves: total === 0 ? [] : zeroingCells(runs, runValue, total) };
}
