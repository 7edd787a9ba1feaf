import { wonBy, type Answer } from '../../problem/answer.js';
import { maxOf } from '../../problem/arithmetic.js';
import type { HasHeaps, Heaps } from '../../problem/heaps.js';
import { splitsOff } from '../../problem/single-delete-nim/rules.js';
import { ruleOn } from './losses.js';

/** Some winning move splits off a power of two. Cost: at most 720 tests for heaps below 2^60. */
export function winningMove(heaps: Heaps, isLost: (heaps: Heaps) => boolean): Heaps | undefined {
  if (isLost(heaps)) return undefined;
  const top = maxOf(heaps);
  for (let part = 1n; part < top; part *= 2n) {
    for (const after of splitsOff(heaps, part)) if (isLost(after)) return after;
  }
  return undefined;
}

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return wonBy(winningMove(heaps, (after) => ruleOn(after).isLost));
}
