import type { Random } from '../../../problem/random.js';

/** The numbers below `count`. The first `kept` of them stay in their places. */
export function shuffledRange(count: number, kept: number, random: Random): Int32Array {
  const range = new Int32Array(count);
  for (let place = 0; place < count; place++) {
    const other = place < kept ? place : kept + random.below(place + 1 - kept);
    range[place] = range[other]!;
    range[other] = place;
  }
  return range;
}
