import { withHeaps, type HasHeaps } from '../problem/heaps.js';
import type { Family } from './generators.js';
import { nudged } from './heaps.js';

/** A family of lost positions, and beside it the family that is one stone away. */
export function lostAndNearMiss<Position extends HasHeaps>(lost: Family<Position>): Record<string, Family<Position>> {
  return {
    lost,
    'near-miss': (random, size, subtask) => {
      const position = lost(random, size, subtask);
      return withHeaps(position, nudged(random, position.heaps));
    },
  };
}
