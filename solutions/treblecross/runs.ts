import type { Board, Cell } from '../../problem/treblecross/rules.js';

/** Adjacent cells, none of which is within two of an X. */
export interface DotRun {
  readonly first: Cell;
  readonly length: number;
}

/** The Grundy value of a run, by its length. A length below 1 is worth 0. */
export type RunValue = (length: number) => number;

export function completingCells(board: Board): Cell[] {
  const cells: Cell[] = [];
  // Each triple to be completed has two X at most two apart, so only the places of X need a look.
  const add = (index: number): void => {
    if (board[index] === '.' && index >= (cells.at(-1) ?? 0)) cells.push(index + 1);
  };
  for (let index = board.indexOf('X'); index >= 0; index = board.indexOf('X', index + 1)) {
    if (board[index + 1] === 'X') {
      add(index - 1);
      add(index + 2);
    } else if (board[index + 2] === 'X') {
      add(index + 1);
    }
  }
  return cells;
}

export function freeRuns(board: Board): DotRun[] {
  const runs: DotRun[] = [];
  let start = 0;
  while (start < board.length) {
    const mark = board.indexOf('X', Math.max(0, start - 2));
    const end = mark < 0 ? board.length : mark - 2;
    if (end > start) runs.push({ first: start + 1, length: end - start });
    if (mark < 0) break;
    start = mark + 3;
  }
  return runs;
}

export function xorOfRuns(runs: readonly DotRun[], valueOf: RunValue): number {
  return runs.reduce((xor, run) => xor ^ valueOf(run.length), 0);
}

/** The free cells that bring the XOR of all runs from `total` to 0. Cost: O(1) a cell. */
export function zeroingCells(runs: readonly DotRun[], valueOf: RunValue, total: number): Cell[] {
  const cells: Cell[] = [];
  for (const { first, length } of runs) {
    const others = total ^ valueOf(length);
    for (let place = 1; place <= length; place++) {
      if ((valueOf(place - 3) ^ valueOf(length - place - 2)) === others) cells.push(first + place - 1);
    }
  }
  return cells;
}
