import type { Answer } from '../../../problem/answer.js';
import type { BoardMove } from '../../../problem/auxiliary-nim/index.js';
import type { HeapRows } from '../../../problem/heap-rows.js';
import { solveBoards } from '../grundy.js';

export function solve(position: HeapRows): Answer<BoardMove> {
  return solveBoards(position, { value: (a, b, c) => a + (b ^ c), auxiliaryFor: (target, b, c) => target - (b ^ c) });
}
