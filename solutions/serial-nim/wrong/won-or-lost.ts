import type { Answer } from '../../../problem/answer.js';
import type { HeapRows } from '../../../problem/heap-rows.js';
import type { SerialMove } from '../../../problem/serial-nim/index.js';
import { rowValue, solveRows } from '../grundy.js';

export function solve(position: HeapRows): Answer<SerialMove> {
  return solveRows(position, (row) => BigInt(rowValue(row) > 0n));
}
