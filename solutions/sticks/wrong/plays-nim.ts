import type { Answer } from '../../../problem/answer.js';
import type { SticksTable, Take } from '../../../problem/sticks/rules.js';
import { solveByValues } from './by-values.js';

export function solve(table: SticksTable): Answer<Take> {
  return solveByValues(table, (length) => length);
}
