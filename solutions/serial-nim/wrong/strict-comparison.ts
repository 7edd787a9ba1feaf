import type { Answer } from '../../../problem/answer.js';
import type { HeapRows } from '../../../problem/heap-rows.js';
import type { SerialMove } from '../../../problem/serial-nim/index.js';
import { solveRows } from '../grundy.js';

export function solve(position: HeapRows): Answer<SerialMove> {
  return solveRows(position, (row) =>
    row.filter((heap) => heap > 0n).reduceRight((behind, heap) => (heap < behind ? heap - 1n : heap), 0n),
  );
}
