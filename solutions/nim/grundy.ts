import { wonBy, type Answer } from '../../problem/answer.js';
import type { Heaps } from '../../problem/heaps.js';
import type { Nim } from '../../problem/nim/index.js';
import { sumRule } from '../sums.js';

/** The move of normal play, which makes the XOR 0. */
export function zeroingMove(heaps: Heaps): Heaps | undefined {
  const choice = sumRule(heaps);
  return choice && heaps.with(choice.index, choice.target);
}

export const countOnes = (heaps: Heaps): number => heaps.filter((heap) => heap === 1n).length;

function misereMove(heaps: Heaps): Heaps | undefined {
  const large = heaps.findIndex((heap) => heap > 1n);
  if (large !== heaps.findLastIndex((heap) => heap > 1n)) return zeroingMove(heaps);
  const areOnesOdd = countOnes(heaps) % 2 === 1;
  if (large >= 0) return heaps.with(large, areOnesOdd ? 0n : 1n);
  return areOnesOdd ? undefined : heaps.with(heaps.indexOf(1n), 0n);
}

/**
 * Requires: at least one stone. Cost: O(n).
 * Checked against the rules' oracle in tests/catalogue/games.test.ts.
 */
export function solve({ play, heaps }: Nim): Answer<Heaps> {
  return wonBy(play === 'NORMAL' ? zeroingMove(heaps) : misereMove(heaps));
}
