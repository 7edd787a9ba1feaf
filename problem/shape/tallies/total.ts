/** `total(a) == n`. */
import {
  absolute,
  add,
  clamp,
  divide,
  greatest,
  isFinite,
  least,
  multiply,
  subtract,
  toInt,
  type Int,
} from '../integers.js';
import { risingOrder } from '../order.js';
import { call } from '../spec.js';
import { uniform } from '../uniform.js';
import { placesOf, type Cells, type Tally, type Wish } from './tally.js';

/** Otherwise a few values take the whole change, and the others stay as they were. */
const EVEN_CHANCE = 0.7;

export function sumOf(ranks: readonly Int[]): Int {
  let sum: Int = 0;
  for (const rank of ranks) sum = add(sum, rank);
  return sum;
}

const wholePart = (value: number): Int =>
  Number.isSafeInteger(Math.floor(value)) ? Math.floor(value) : toInt(BigInt(value));

/**
 * Moves values towards one end of the range, until the total has changed by `change`. Evenly, each goes the same share of its way.
 * The places come nearest to that end first, if the values must stay distinct. Each then has an end of its own, one short of the last.
 */
function move(cells: Cells, places: readonly number[], change: Int): void {
  const { ranks, range, areDistinct, random } = cells;
  const sign = change > 0 ? 1 : -1;
  const end = sign > 0 ? range.high : range.low;
  const roomAt = (turn: number): Int =>
    absolute(subtract(areDistinct ? subtract(end, sign * turn) : end, ranks[places[turn]!]!));
  let left = absolute(change);
  const pass = (stepOf: (room: Int) => Int): void => {
    for (let turn = 0; turn < places.length && left > 0; turn++) {
      const room = roomAt(turn);
      const step = least(least(stepOf(room), room), left);
      ranks[places[turn]!] = (sign > 0 ? add : subtract)(ranks[places[turn]!]!, step);
      left = subtract(left, step);
    }
  };
  if (random?.chance(EVEN_CHANCE) === true || ranks.every((rank) => rank === ranks[0])) {
    const share = Math.min(1, Number(left) / places.reduce((sum, _, turn) => sum + Number(roomAt(turn)), 1));
    pass((room) => wholePart(Number(room) * share));
    const each = divide(add(left, places.length - 1), places.length);
    pass(() => each);
  }
  pass((room) => room);
}

/** Half the time, a total that may be anywhere in a range goes some way past its nearest end. */
function targetOf({ ranks: { length }, range, random }: Cells, sum: Int, wishes: readonly Wish[]): Int {
  const low = wishes.reduce((most, wish) => greatest(most, wish.low), multiply(length, range.low));
  const high = wishes.reduce((fewest, wish) => least(fewest, wish.high), multiply(length, range.high));
  const nearest = clamp(sum, low, high);
  if (nearest === sum || !(low < high) || !random?.chance(0.5)) return nearest;
  const past = uniform(random, 0, divide(subtract(high, low), 2));
  return nearest === high ? subtract(high, past) : add(low, past);
}

export const total: Tally = {
  meet(cells, wishes) {
    const { ranks, areDistinct, settled } = cells;
    const sum = sumOf(ranks);
    const change = subtract(targetOf(cells, sum, wishes), sum);
    if (change === 0 || !isFinite(change)) return;
    const places = areDistinct ? [...risingOrder(ranks)].filter((place) => !settled.has(place)) : [...placesOf(cells)];
    if (places.length > 0) move(cells, areDistinct && change > 0 ? places.reverse() : places, change);
  },
  reach: (size, values) =>
    values
      ? {
          low: call('min', call('*', size.low, values.low), call('*', size.high, values.low)),
          high: call('max', call('*', size.low, values.high), call('*', size.high, values.high)),
        }
      : {},
};
