import type { Answer } from '../../../problem/answer.js';
import type { Table, Take } from '../../../problem/sticks/rules.js';
import { solveByValues } from './by-values.js';

export function solve(table: Table): Answer<Take> {
  return solveByValues(table, (length) => length % 4);
}
