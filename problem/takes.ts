/** Games in which a move takes stones from one heap, and a rule says how many it may. */
import { loweredPlace } from './heap-moves.js';
import { withHeaps, type HasHeaps, type Heaps } from './heaps.js';
import type { Rules } from './rules.js';

export interface TakeRule<Position> {
  /** Every amount that may be taken from a heap of this size, lazily. */
  takes(heap: bigint, position: Position): Iterable<bigint>;
  /** Requires: 1 <= take <= heap. */
  whyNotTake(take: bigint, heap: bigint, position: Position): string | undefined;
  key(position: Position): string;
}

export function takeRules<Position extends HasHeaps>(rule: TakeRule<Position>): Rules<Position, Heaps> {
  return {
    *moves(position) {
      for (const [place, heap] of position.heaps.entries()) {
        for (const take of rule.takes(heap, position)) yield position.heaps.with(place, heap - take);
      }
    },
    whyIllegal(position, after) {
      const place = loweredPlace(position.heaps, after);
      if (typeof place === 'string') return place;
      const heap = position.heaps[place]!;
      const take = heap - after[place]!;
      const why = rule.whyNotTake(take, heap, position);
      return why && `it takes ${take} from heap ${place + 1}, ${why}`;
    },
    play: withHeaps,
    key: (position) => rule.key(position),
  };
}
