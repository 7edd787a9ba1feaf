import { rules, type Cell } from '../../../problem/treblecross/rules.js';
import { runValue, winAtOnce, type solve as solveRightly } from '../grundy.js';
import { completingCells, freeRuns, xorOfRuns } from '../runs.js';

export const solve: typeof solveRightly = (board) => {
  const immediate = winAtOnce(completingCells(board));
  if (immediate) return immediate;
  const moves: Cell[] = [];
  for (const { first, length } of freeRuns(board)) {
    for (let cell = first; cell < first + length; cell++) {
      if (xorOfRuns(freeRuns(rules.play(board, cell)), runValue) === 0) moves.push(cell);
    }
  }
  return { outcome: moves.length > 0 ? 'win' : 'loss', moves };
};
