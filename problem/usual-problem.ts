import { tinyAndFull, type Bounds } from './limits.js';
import type { Problem } from './problem.js';

/** What is left for a game to say. */
export interface UsualProblem<Position, Move> extends Omit<
  Problem<Position, Move>,
  'asks' | 'subtasks' | 'timeLimitSeconds' | 'memoryLimitMiB'
> {
  readonly tiny: Bounds<Position>;
  readonly full: Bounds<Position>;
  /** Default: 2. */
  readonly timeLimitSeconds?: number;
}

/** The problem that most games of the catalogue make: it asks for one best move, in the subtasks `tiny` and `full`. */
export function usualProblem<Position, Move>({
  tiny,
  full,
  timeLimitSeconds = 2,
  ...rest
}: UsualProblem<Position, Move>): Problem<Position, Move> {
  return { ...rest, asks: 'one-best-move', subtasks: tinyAndFull(tiny, full), timeLimitSeconds, memoryLimitMiB: 256 };
}
