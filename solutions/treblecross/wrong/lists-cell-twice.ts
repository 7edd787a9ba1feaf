import type { Answer } from '../../../problem/answer.js';
import type { Board, Cell } from '../../../problem/treblecross/rules.js';
import { runValue, solveRuns, winAtOnce } from '../grundy.js';
import { freeRuns } from '../runs.js';

export function solve(board: Board): Answer<Cell> {
  const cells: Cell[] = [];
  for (let start = 0; start + 3 <= board.length; start++) {
    const triple = board.slice(start, start + 3);
    if (['.XX', 'X.X', 'XX.'].includes(triple)) cells.push(start + triple.indexOf('.') + 1);
  }
  return winAtOnce(cells) ?? solveRuns(freeRuns(board), runValue);
}
