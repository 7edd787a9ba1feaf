import type { Answer } from '../../problem/answer.js';
import { GAP, STICK, type SticksTable, type Take } from '../../problem/sticks/rules.js';
import { octalGame } from '../octal.js';
import { sumRule } from '../sums.js';

/** An unbroken stretch of sticks. Row and first stick count from 1. */
export interface StickRun {
  readonly row: number;
  readonly first: number;
  readonly length: number;
}

export const heaps = octalGame('0.777');

export function runsOf({ rows }: SticksTable): StickRun[] {
  const runs: StickRun[] = [];
  for (const [index, sticks] of rows.entries()) {
    for (let start = sticks.indexOf(STICK); start >= 0;) {
      const gap = sticks.indexOf(GAP, start);
      const end = gap < 0 ? sticks.length : gap;
      runs.push({ row: index + 1, first: start + 1, length: end - start });
      start = sticks.indexOf(STICK, end);
    }
  }
  return runs;
}

/**
 * Cost: O(sticks) a move, and O(k^2) once for the longest row k.
 * Checked against the rules' oracle in tests/solutions/sticks.test.ts.
 */
export function solve(table: SticksTable): Answer<Take> {
  const runs = runsOf(table);
  const choice = sumRule(runs.map((run) => heaps.value(run.length)));
  if (!choice) return { outcome: 'loss', moves: [] };
  const { row, first, length } = runs[choice.index]!;
  const { taken, left } = heaps.moveTo(length, choice.target);
  return { outcome: 'win', moves: [{ row, first: first + left, last: first + left + taken - 1 }] };
}
