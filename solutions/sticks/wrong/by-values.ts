import type { Answer } from '../../../problem/answer.js';
import { MAX_TAKEN, type SticksTable, type Take } from '../../../problem/sticks/rules.js';
import { runsOf } from '../grundy.js';

/** The sum rule, for the solutions that bring values of their own. */
export function solveByValues(table: SticksTable, valueOf: (length: number) => number): Answer<Take> {
  const runs = runsOf(table);
  const total = runs.reduce((xor, run) => xor ^ valueOf(run.length), 0);
  for (const { row, first, length } of runs) {
    for (let taken = 1; taken <= MAX_TAKEN; taken++) {
      for (let left = 0; left + taken <= length; left++) {
        if ((total ^ valueOf(length) ^ valueOf(left) ^ valueOf(length - left - taken)) !== 0) continue;
        return { outcome: 'win', moves: [{ row, first: first + left, last: first + left + taken - 1 }] };
      }
    }
  }
  return { outcome: 'loss', moves: [] };
}
