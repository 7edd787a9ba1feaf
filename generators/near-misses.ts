import { withHeaps, type HasHeaps } from '../problem/heaps.js';
import type { Family } from './generators.js';
import { nudged } from './heaps.js';

/** What a family of lost positions draws, with one heap changed by one stone. */
export function oneStoneOff<Position extends HasHeaps>(lost: Family<Position>): Family<Position> {
  return (random, size, subtask) => {
    const position = lost(random, size, subtask);
    return withHeaps(position, nudged(random, position.heaps));
  };
}
