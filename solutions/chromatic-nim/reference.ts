import { wonBy, type Answer } from '../../problem/answer.js';
import { redTop, type ChromaticNim } from '../../problem/chromatic-nim/index.js';
import type { Heaps } from '../../problem/heaps.js';
import { pairOf } from '../../problem/two-heaps.js';
import { levelCounts, type LevelCounts } from './counts.js';

/** The first level at which a count that never falls reaches `wanted`, or `cap` if that is lower. */
export function firstLevelWith(count: (level: bigint) => bigint, wanted: bigint, cap: bigint): bigint {
  let [low, high] = [0n, cap];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (count(middle) >= wanted) high = middle;
    else low = middle + 1n;
  }
  return low;
}

/** The level that makes a lost pair with this one. Where that is above `cap`, some level from `cap` up. */
export function partner({ red, selfPaired }: LevelCounts, level: bigint, cap: bigint): bigint {
  if (level === 0n || selfPaired(level) > selfPaired(level - 1n)) return level;
  const green = (top: bigint): bigint => top - red(top);
  const pairedRed = (top: bigint): bigint => red(top) - selfPaired(top);
  const [own, other] = red(level) > red(level - 1n) ? [pairedRed, green] : [green, pairedRed];
  return firstLevelWith(other, own(level), cap);
}

/**
 * Cost: O(log height) counts.
 * Checked against the rules' oracle and a scan of the levels in tests/solutions/chromatic-nim.test.ts.
 */
export function solveWith(position: ChromaticNim, counts: LevelCounts): Answer<Heaps> {
  const [x, y] = pairOf(position.heaps);
  if (redTop(position) === undefined) return wonBy(x + y > 0n ? [0n, 0n] : undefined);
  const forX = partner(counts, x, y);
  if (forX < y) return wonBy([x, forX]);
  const forY = partner(counts, y, x);
  return wonBy(forY < x ? [forY, y] : undefined);
}

export const solve = (position: ChromaticNim): Answer<Heaps> => solveWith(position, levelCounts(position.colouring));
