/** The pieces whose lost cells are found row by row, from the bottom up. Cost: O(r²), however long the rows are. */
import type { Board, Cell } from '../../problem/young-chess/rules.js';

/** Every lost cell of the rook, or with `diagonally` of the queen. A row has at most one. */
export function lostCellsOfSlider(board: Board, { diagonally }: { diagonally: boolean }): Cell[] {
  const lost: Cell[] = [];
  // By the distance from the end of the row. Each lost cell below makes at most two cells won, so one of these stays free.
  const isWon = new Uint8Array(2 * board.length);
  for (let row = board.length - 1; row >= 0; row--) {
    const last = board[row]! - 1;
    isWon.fill(0);
    for (const below of lost) {
      const distance = last - below[1];
      const slanted = distance + below[0] - row;
      if (distance < isWon.length) isWon[distance] = 1;
      if (diagonally && slanted < isWon.length) isWon[slanted] = 1;
    }
    const column = last - isWon.indexOf(0);
    if (column >= 0) lost.push([row, column]);
  }
  return lost;
}

/** The columns high, high - 2, … down to low. */
interface Run {
  readonly high: number;
  readonly low: number;
}

/** The king's lost cells in a row, given those in the row below. Both go from right to left. */
function runsAbove(below: readonly Run[], length: number): Run[] {
  const runs: Run[] = [];
  let right = length - 1;
  const alternateDownTo = (left: number): void => {
    if (left <= right) runs.push({ high: right, low: left + ((right - left) % 2) });
  };
  for (const { high, low } of below) {
    alternateDownTo(high + 1);
    right = low - 2;
  }
  alternateDownTo(0);
  return runs;
}

/** The king's leftmost lost cell in each row that has one. */
export function leftmostLostOfKing(board: Board): Cell[] {
  const lost: Cell[] = [];
  let runs: Run[] = [];
  for (let row = board.length - 1; row >= 0; row--) {
    runs = runsAbove(runs, board[row]!);
    if (runs.length > 0) lost.push([row, runs.at(-1)!.low]);
  }
  return lost;
}
