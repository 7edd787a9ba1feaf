import type { Subtask } from '../problem/limits.js';
import type { Random } from '../problem/random.js';

/** Draws one case of the given size, or near it. One that is invalid is drawn again, and smaller if it broke a limit. */
export type Family<Position> = (random: Random, size: number, subtask: Subtask<Position>) => Position;

/** What a game says about its inputs. Tests are put together from this. */
export interface Generators<Position> {
  /** The size of the smallest case. */
  readonly minSize: number;
  readonly families: Readonly<Record<string, Family<Position>>>;
  /** The family on which `gap` times solutions, and the size at which it stops. */
  readonly hard: { readonly family: string; readonly maxSize: number };
  /** Named lists of cases. Those that do not fit the subtask are left out. */
  edgeCases(subtask: Subtask<Position>): Record<string, Position[]>;
  /** Every case of exactly this size. */
  enumerate(size: number): Iterable<Position>;
  /** Which cases `enumerate` lists, if a size has too many cases to list: "with at most 3 heaps". */
  readonly enumerationScope?: string;
}
