/**
 * A tally is something that is said of a whole list, column or word: its total, how often a value occurs, its greatest value, or the
 * value at one place. Random values would almost never have the tally that a condition asks for, so each knows how to get there.
 */
import type { Random } from '../../random.js';
import type { Int } from '../integers.js';
import type { Bounds, FreeRange } from '../rule.js';

/** The tally must be from `low` to `high`, which may be infinite. `about` is the rank that is counted, or the place of an element. */
export interface Wish extends FreeRange {
  readonly about: Int;
}

/** The values, or the letters, as ranks that may be changed. */
export interface Cells {
  readonly ranks: Int[];
  range: FreeRange;
  /** The places that an earlier wish has settled. */
  readonly settled: Set<number>;
  readonly areDistinct: boolean;
  /** Without it, as little as possible is changed. */
  readonly random?: Random;
}

export interface Tally {
  /** Does what it can. The condition is checked afterwards. */
  meet(cells: Cells, wishes: readonly Wish[]): void;
  /** What it can be, for so many values within these bounds. */
  reach?(size: Bounds, values: Bounds | undefined): Partial<Bounds>;
}

/** Every place once: in a random order, or else from the last one back. */
export function* placesOf({ ranks: { length }, settled, random }: Cells): Generator<number> {
  const places = new Int32Array(length);
  for (let left = length; left > 0; left--) {
    // A shuffle that goes only as far as it is needed. 0 stands for a place that has not been moved.
    const picked = random ? random.below(left) : left - 1;
    const place = (places[picked]! || picked + 1) - 1;
    places[picked] = places[left - 1]! || left;
    if (!settled.has(place)) yield place;
  }
}

/** Gives that place the rank for good. Where no rank may come twice, it is a swap. */
export function settle({ ranks, settled, areDistinct }: Cells, place: number, rank: Int): void {
  const twin = areDistinct ? ranks.indexOf(rank) : -1;
  if (twin >= 0) ranks[twin] = ranks[place]!;
  ranks[place] = rank;
  settled.add(place);
}
