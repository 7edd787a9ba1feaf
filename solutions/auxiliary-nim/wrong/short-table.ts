import type { Answer } from '../../../problem/answer.js';
import type { BoardMove } from '../../../problem/auxiliary-nim/index.js';
import type { HeapRows } from '../../../problem/heap-rows.js';
import { solveBoards, tabulatedBelow } from '../grundy.js';

const values = tabulatedBelow(32);

export function solve(position: HeapRows): Answer<BoardMove> {
  return solveBoards(position, values);
}
