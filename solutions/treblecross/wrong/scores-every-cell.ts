import type { Answer } from '../../../problem/answer.js';
import type { Board, Cell } from '../../../problem/treblecross/rules.js';
import { runValue, winAtOnce, type solve as solveRightly } from '../grundy.js';
import { completingCells, freeRuns, xorOfRuns } from '../runs.js';

function solveQuiet(board: Board): Answer<Cell> {
  const total = xorOfRuns(freeRuns(board), runValue);
  if (total === 0) return { outcome: 'loss', moves: [] };
  const moves: Cell[] = [];
  for (const { 0: dots, index: start } of board.matchAll(/\.+/g)) {
    const leftMargin = start > 0 ? 2 : 0;
    const rightMargin = start + dots.length < board.length ? 2 : 0;
    const others = total ^ runValue(dots.length - leftMargin - rightMargin);
    for (let place = 1; place <= dots.length; place++) {
      const left = runValue(place - 3 - leftMargin);
      const right = runValue(dots.length - place - 2 - rightMargin);
      if ((left ^ right) === others) moves.push(start + place);
    }
  }
  return { outcome: 'win', moves };
}

export const solve: typeof solveRightly = (board) => winAtOnce(completingCells(board)) ?? solveQuiet(board);
