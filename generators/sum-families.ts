/** Families for sums of parts, which are tested best by many cases with a few parts each. */
import type { Solve } from '../problem/answer.js';
import type { HeapRows } from '../problem/heap-rows.js';
import { heapCount, type HasHeaps } from '../problem/heaps.js';
import { largest, type Subtask } from '../problem/limits.js';
import type { Rules } from '../problem/rules.js';
import type { Family } from './generators.js';
import { nudged, randomHeaps } from './heaps.js';
import { afterWinningMove } from './lost.js';
import { Random } from '../problem/random.js';

export interface Sum<Position, Move> {
  readonly rules: Rules<Position, Move>;
  readonly solve: Solve<Position, Move>;
  /** Changes one heap by one stone. */
  nudge(random: Random, position: Position): Position;
}

export function nudgeRows(random: Random, { rows }: HeapRows): HeapRows {
  const index = random.int(0, rows.length - 1);
  return { rows: rows.with(index, nudged(random, rows[index]!)) };
}

export function fewHeaps<Position extends HasHeaps>(
  random: Random,
  size: number,
  subtask: Subtask<Position>,
): bigint[] {
  return randomHeaps(random, random.int(2, Math.min(7, largest(subtask, heapCount))), size, subtask);
}

/** Each family, the lost positions that it leads to, and near misses of any of those. */
export function withLostFamilies<Position, Move>(
  sum: Sum<Position, Move>,
  families: Record<string, Family<Position>>,
): Record<string, Family<Position>> {
  const lost = Object.entries(families).map(
    ([name, family]) => [`lost-${name}`, afterWinningMove(sum.rules, sum.solve, family)] as const,
  );
  return {
    ...families,
    ...Object.fromEntries(lost),
    'near-miss': (random, ...rest) => sum.nudge(random, random.pick(lost)[1](random, ...rest)),
  };
}

/** For an edge case too irregular to write out: one fixed draw, and what its winning move leaves. */
export function drawnAndLost<Position, Move>(
  { rules, solve }: Sum<Position, Move>,
  draw: (random: Random) => Position,
): Position[] {
  const position = draw(new Random(0, 'edge'));
  return [position, ...solve(position).moves.map((move) => rules.play(position, move))];
}
