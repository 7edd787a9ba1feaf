/** `count(row, "S") == 1`: how often a letter or a value occurs. */
import { add, greatest, least, type Int } from '../integers.js';
import { constant } from '../spec.js';
import { placesOf, type Cells, type Tally, type Wish } from './tally.js';

interface Counted {
  low: Int;
  high: Int;
  count: number;
}

/** So many different values take the places of those that are too many. */
const MOST_FILLERS = 64;

function countsOf({ ranks }: Cells, wishes: readonly Wish[]): Map<Int, Counted> {
  const counts = new Map<Int, Counted>();
  for (const { about, low, high } of wishes) {
    const own = counts.get(about) ?? { low: 0, high: Infinity, count: 0 };
    counts.set(about, { low: greatest(own.low, low), high: least(own.high, high), count: 0 });
  }
  for (const [rank, own] of counts) for (const other of ranks) if (other === rank) own.count++;
  return counts;
}

/** Values that are there already come first, because they keep the structure. That is not so if they must be distinct. */
function fillersOf({ ranks, range, areDistinct }: Cells, counts: ReadonlyMap<Int, Counted>): Int[] {
  const fillers: Int[] = [];
  const taken = new Set(areDistinct ? ranks : []);
  for (let place = 0; !areDistinct && place < ranks.length && fillers.length < MOST_FILLERS; place++)
    if (!counts.has(ranks[place]!)) fillers.push(ranks[place]!);
  if (fillers.length > 0) return fillers;
  for (let rank = range.low; rank <= range.high && fillers.length < MOST_FILLERS; rank = add(rank, 1))
    if (!taken.has(rank) && (counts.get(rank)?.high ?? Infinity) >= ranks.length) fillers.push(rank);
  return fillers;
}

/** Keeps as many of the places with this rank as it may, each as likely as any other. The rest get what `filler` gives. */
function thinOut({ ranks, settled, random }: Cells, rank: Int, own: Counted, filler: () => Int | undefined): void {
  let left = own.count - [...settled].filter((place) => ranks[place] === rank).length;
  let kept = left - (own.count - Number(own.high));
  for (let place = 0; place < ranks.length; place++) {
    if (ranks[place] !== rank || (settled.size > 0 && settled.has(place))) continue;
    const stays = kept > 0 && (random?.below(left) ?? 0) < kept;
    left--;
    if (stays) kept--;
    else ranks[place] = filler() ?? rank;
  }
  own.count = Number(own.high);
}

export const count: Tally = {
  meet(cells, wishes) {
    const { ranks, range, random } = cells;
    const counts = countsOf(cells, wishes);
    const fillers = fillersOf(cells, counts);
    const anyWithRoom = (): Int | undefined => {
      for (const [rank, own] of counts) if (own.count < own.high && ++own.count) return rank;
      return undefined;
    };
    const filler = (): Int | undefined => {
      const rank = fillers[random?.below(fillers.length) ?? 0];
      const own = rank === undefined ? undefined : counts.get(rank);
      if (own) own.count++;
      return rank ?? anyWithRoom();
    };
    for (const [rank, own] of counts) if (own.count > own.high) thinOut(cells, rank, own, filler);
    for (const [rank, own] of counts) {
      if (own.count >= own.low || !(rank >= range.low && rank <= range.high)) continue;
      for (const place of placesOf(cells)) {
        const other = counts.get(ranks[place]!);
        if (other && (other === own || other.count <= other.low)) continue;
        if (other) other.count--;
        ranks[place] = rank;
        if (++own.count >= own.low) break;
      }
    }
  },
  reach: (size) => ({ low: constant(0), high: size.high }),
};
