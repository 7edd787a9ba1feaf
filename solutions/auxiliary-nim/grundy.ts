import { wonBy, type Answer } from '../../problem/answer.js';
import type { BoardMove } from '../../problem/auxiliary-nim/index.js';
import type { HeapRows } from '../../problem/heap-rows.js';
import type { Heaps } from '../../problem/heaps.js';
import { sumRule } from '../sums.js';
import { tabulate } from './table.js';

export interface BoardValues {
  value(a: bigint, b: bigint, c: bigint): bigint;
  /** The one a that gives b and c this value. Negative if there is none. */
  auxiliaryFor(target: bigint, b: bigint, c: bigint): bigint;
}

/** A table, built on first use, for a < layers, and a + b + c from there on. */
export function tabulatedBelow(layers: number): BoardValues {
  let table: ReturnType<typeof tabulate> | undefined;
  const column = (b: bigint, c: bigint): Uint16Array => (table ??= tabulate(layers))(Number(b), Number(c));
  return {
    value: (a, b, c) => (a < layers ? BigInt(column(b, c)[Number(a)]!) : a + b + c),
    auxiliaryFor: (target, b, c) =>
      target - b - c < layers ? BigInt(column(b, c).indexOf(Number(target))) : target - b - c,
  };
}

/** Requires: b, c <= 127. Checked in tests/solutions/auxiliary-nim.test.ts. */
export const boardValues = tabulatedBelow(64);

export function valuesOf({ rows }: HeapRows, values: BoardValues): bigint[] {
  return rows.map(([a, b, c]) => values.value(a!, b!, c!));
}

function* ordinaryPairsAfter(b: bigint, c: bigint): Generator<[bigint, bigint]> {
  for (let left = b; left >= 0n; left--) yield [left, c];
  for (let left = c - 1n; left >= 0n; left--) yield [b, left];
}

export function lowerBoard([a, b, c]: Heaps, target: bigint, values: BoardValues): Heaps | undefined {
  for (const pair of ordinaryPairsAfter(b!, c!)) {
    const auxiliary = values.auxiliaryFor(target, ...pair);
    if (auxiliary >= 0n && auxiliary <= a!) return [auxiliary, ...pair];
  }
  return undefined;
}

export function solveBoards(position: HeapRows, values: BoardValues): Answer<BoardMove> {
  const choice = sumRule(valuesOf(position, values));
  const heaps = choice && lowerBoard(position.rows[choice.index]!, choice.target, values);
  return wonBy(heaps && { board: choice.index + 1, heaps });
}

export function solve(position: HeapRows): Answer<BoardMove> {
  return solveBoards(position, boardValues);
}
