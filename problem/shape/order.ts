/** Sorting, and finding repeats, for a million values. JavaScript's own `sort` and `Set` would take longer than drawing them does. */
import { compareKeys, type Key } from './rule.js';

const SHORT = 2000;
const BUCKETS = 2048;

/** Radix sort, from the last digit on. */
function byDigits(keys: ArrayLike<number>, least: number, most: number): Int32Array {
  const { length } = keys;
  let [order, sorted] = [new Int32Array(length).map((_, place) => place), new Int32Array(length)];
  const digits = new Uint16Array(length);
  for (let unit = 1; unit <= most - least; unit *= BUCKETS) {
    const starts = new Int32Array(BUCKETS + 1);
    for (let place = 0; place < length; place++)
      starts[(digits[place] = ((keys[place]! - least) / unit) & (BUCKETS - 1)) + 1]!++;
    for (let digit = 0; digit < BUCKETS; digit++) starts[digit + 1]! += starts[digit]!;
    for (let turn = 0; turn < length; turn++) sorted[starts[digits[order[turn]!]!]!++] = order[turn]!;
    [order, sorted] = [sorted, order];
  }
  return order;
}

/** The places of the keys, from the least key on. Equal keys keep their order. Requires: a key that is a number is whole. */
export function risingOrder(keys: ArrayLike<Key>): Int32Array {
  let [least, most] = [Infinity, -Infinity];
  for (let place = 0; place < keys.length; place++) {
    const key = keys[place]!;
    if (typeof key !== 'number') most = Infinity;
    else [least, most] = [Math.min(least, key), Math.max(most, key)];
  }
  if (keys.length > SHORT && Number.isSafeInteger(most - least))
    return byDigits(keys as ArrayLike<number>, least, most);
  return Int32Array.from(
    Array.from(keys, (_, place) => place).sort((one, other) => compareKeys(keys[one]!, keys[other]!)),
  );
}

function hashOf(key: Key, before: number): number {
  if (typeof key === 'string') {
    for (let place = 0; place < key.length; place++) before = Math.imul(before ^ key.charCodeAt(place), 0x01000193);
    return hashOf(key.length, before);
  }
  const low = typeof key === 'number' ? key : Number(BigInt.asIntN(32, key));
  const mixed = Math.imul(Math.imul(before ^ low, 0x9e3779b1) ^ (Number(key) / 2 ** 32), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}

/** A hash table of the rows of some columns, by their numbers. A row must not change once it is in. */
export class RowSet {
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(private readonly columns: readonly ArrayLike<Key>[]) {
    this.shift = Math.clz32(columns[0]!.length + 1) - 1;
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  /** Takes the row in, unless an equal one is there. Returns whether it did. */
  add(row: number): boolean {
    const { columns, slots } = this;
    let hash = 0;
    for (const column of columns) hash = hashOf(column[row]!, hash);
    for (let slot = hash >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot]! - 1;
      if (other < 0) return (slots[slot] = row + 1) > 0;
      if (this.areEqual(row, other)) return false;
    }
  }

  private areEqual(one: number, other: number): boolean {
    for (const column of this.columns) if (column[one] !== column[other]) return false;
    return true;
  }
}

/** The first row that equals an earlier one. */
export function firstRepeat(columns: readonly ArrayLike<Key>[]): number | undefined {
  const seen = new RowSet(columns);
  for (let row = 0; row < columns[0]!.length; row++) if (!seen.add(row)) return row;
  return undefined;
}
