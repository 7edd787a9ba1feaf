import type { Answer } from '../../problem/answer.js';
import type { Board, Cell } from '../../problem/treblecross/rules.js';
import { octalGame } from '../octal.js';
import { completingCells, freeRuns, xorOfRuns, zeroingCells, type DotRun, type RunValue } from './runs.js';

/** A run of k free cells plays like a heap of k + 2 from which three adjacent counters are taken. */
const heaps = octalGame('0.007');

export const runValue: RunValue = (length) => (length > 0 ? heaps.value(length + 2) : 0);

export function prepareRuns(longest: number, report: (share: number) => void): void {
  heaps.grow(longest + 2, report);
}

export function winAtOnce(cells: readonly Cell[]): Answer<Cell> | undefined {
  return cells.length > 0 ? { outcome: 'win', moves: cells } : undefined;
}

export function solveRuns(runs: readonly DotRun[], valueOf: RunValue): Answer<Cell> {
  const total = xorOfRuns(runs, valueOf);
  return total === 0 ? { outcome: 'loss', moves: [] } : { outcome: 'win', moves: zeroingCells(runs, valueOf, total) };
}

export function solveByValues(board: Board, valueOf: RunValue): Answer<Cell> {
  return winAtOnce(completingCells(board)) ?? solveRuns(freeRuns(board), valueOf);
}

/**
 * Requires: the board holds no XXX.
 * Cost: O(cells), and O(k^2) once for the longest free run k.
 * Checked against the rules' oracle in tests/solutions/treblecross.test.ts.
 */
export function solve(board: Board): Answer<Cell> {
  return solveByValues(board, runValue);
}
