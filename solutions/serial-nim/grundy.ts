import { wonBy, type Answer } from '../../problem/answer.js';
import type { HeapRows } from '../../problem/heap-rows.js';
import type { Heaps } from '../../problem/heaps.js';
import { frontOf, type SerialMove } from '../../problem/serial-nim/index.js';
import { sumRule } from '../sums.js';

/** Cost: O(k). Checked against plain mex in tests/solutions/serial-nim.test.ts. */
export function rowValue(row: Heaps): bigint {
  return row.reduceRight((behind, heap) => (heap === 0n ? behind : heap <= behind ? heap - 1n : heap), 0n);
}

export function solveRows({ rows }: HeapRows, valueOf: (row: Heaps) => bigint): Answer<SerialMove> {
  const choice = sumRule(rows.map(valueOf));
  if (!choice) return wonBy<SerialMove>(undefined);
  const { index, target } = choice;
  const row = rows[index]!;
  const behind = valueOf(row.slice(frontOf(row) + 1));
  return wonBy({ row: index + 1, left: target === behind ? 0n : target < behind ? target + 1n : target });
}

export function solve(position: HeapRows): Answer<SerialMove> {
  return solveRows(position, rowValue);
}
