/** `max(a) == k` or `min(a) <= 0`. Each says something of all the values, and something of at least one. */
import { add, greatest, least, modulo, subtract } from '../integers.js';
import { placesOf, settle, type Cells, type Tally, type Wish } from './tally.js';

/** Folding keeps the values varied, where cutting them off would make most of them equal. */
export function narrowTo(cells: Cells, wanted: Partial<Wish>): void {
  const { ranks, range } = cells;
  const [low, high] = [greatest(range.low, wanted.low ?? -Infinity), least(range.high, wanted.high ?? Infinity)];
  if (low > high) return;
  cells.range = { low, high };
  const width = add(subtract(high, low), 1);
  for (let place = 0; place < ranks.length; place++) {
    const rank = ranks[place]!;
    if (rank > high) ranks[place] = cells.random ? subtract(high, modulo(subtract(range.high, rank), width)) : high;
    else if (rank < low) ranks[place] = cells.random ? add(low, modulo(subtract(rank, range.low), width)) : low;
  }
}

const reaching = (end: 'low' | 'high'): Tally => ({
  meet(cells, wishes) {
    const { ranks, range } = cells;
    for (const wish of wishes) {
      const wanted = wish[end];
      if (wanted < range.low || wanted > range.high || ranks.length === 0) continue;
      const found = ranks.findIndex((rank) => (end === 'low' ? rank >= wanted : rank <= wanted));
      const [place] = found < 0 ? placesOf(cells) : [found];
      if (place !== undefined) settle(cells, place, found < 0 ? wanted : ranks[found]!);
    }
  },
  reach: (_, values) => values ?? {},
});

export const max = reaching('low');
export const min = reaching('high');
