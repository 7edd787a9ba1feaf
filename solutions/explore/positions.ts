import { NotAPosition, notAPosition } from './faults.js';
import { IntList, MAX_POSITIONS, OutOfRoom } from './limits.js';

/** Small whole numbers, and pairs and triples of them, have ids that are computed. Other positions are looked up. */
const NUMBERS = 2 ** 22;
const PAIR_SIDE = 2040;
const TRIPLE_SIDE = 161;
const FIRST_PAIR = NUMBERS;
const FIRST_TRIPLE = FIRST_PAIR + PAIR_SIDE ** 2;
const FIRST_KEPT = FIRST_TRIPLE + TRIPLE_SIDE ** 3;
export const ID_COUNT = FIRST_KEPT + MAX_POSITIONS;

/** The low two bits of a token. The others hold the integer, the atom's number, or the count of items. */
const INTEGER = 0;
const ATOM = 1;
const LIST = 2;
const RECORD = 3;
/** Starts the ids of the parts of a sum. No record has a negative count. */
const SUM = -1;

const MAX_NESTING = 1000;
const MAX_ATOMS = 4_000_000;
const MAX_CHARACTERS = 2 ** 27;

const isBelow = (value: unknown, end: number): value is number =>
  typeof value === 'number' && (value | 0) === value && value >= 0 && value < end;

/** These give -1 for what is not small. A closure, since a bundler turns a module's constants into variables, which are slower. */
function smallIds(): { ofNumber: (value: unknown) => number; ofPair: (first: unknown, second: unknown) => number } {
  const [isSmall, numbers, side, firstPair] = [isBelow, NUMBERS, PAIR_SIDE, FIRST_PAIR];
  return {
    ofNumber: (value) => (isSmall(value, numbers) ? value | 0 : -1),
    ofPair: (first, second) =>
      isSmall(first, side) && isSmall(second, side) ? (firstPair + Math.imul(first, side) + second) | 0 : -1,
  };
}

export const { ofNumber: numberId, ofPair: pairId } = smallIds();

function smallListId(list: readonly unknown[]): number {
  if (list.length === 2) return pairId(list[0], list[1]);
  if (list.length !== 3 || !isBelow(list[0], TRIPLE_SIDE)) return -1;
  if (!isBelow(list[1], TRIPLE_SIDE) || !isBelow(list[2], TRIPLE_SIDE)) return -1;
  return FIRST_TRIPLE + (list[0] * TRIPLE_SIDE + list[1]) * TRIPLE_SIDE + list[2];
}

/**
 * Gives equal plain data the same id, below `ID_COUNT`. It keeps tokens and not the data, so the rules may change a position
 * after they have yielded it, and may change the one that they are given.
 * Checked in tests/solutions/explore/solvers.test.ts.
 */
export class Positions {
  /** The tokens of all kept positions, and after them those of the one that is being looked up. */
  private readonly tokens = new IntList();
  /** Where the tokens of each kept position start, and where the last ones end. */
  private readonly starts = new IntList();
  /** Open addressing. A slot is a hash, then the position's number plus 1. */
  private slots = new Int32Array(2048);
  private readonly atoms: unknown[] = [];
  private readonly atomNumbers = new Map<unknown, number>();
  private characters = 0;

  constructor() {
    this.starts.push(0);
  }

  /** Throws `NotAPosition` for what is not plain data. */
  idOf(position: unknown): number {
    const small = Array.isArray(position) ? smallListId(position) : numberId(position);
    if (small >= 0) return small;
    const start = this.startTokens();
    this.write(position, 0);
    return this.keep(start);
  }

  /** Requires: the ids are sorted. */
  idOfSum(parts: readonly number[]): number {
    if (parts.length === 1) return parts[0]!;
    const start = this.startTokens();
    this.tokens.push(SUM);
    for (const part of parts) this.tokens.push(part);
    return this.keep(start);
  }

  /** Nothing, unless the id came from `idOfSum`. */
  partsOf(id: number): number[] | undefined {
    if (id < FIRST_KEPT) return undefined;
    const start = this.starts.items[id - FIRST_KEPT]!;
    if (this.tokens.items[start] !== SUM) return undefined;
    const parts: number[] = [];
    for (let at = start + 1; at < this.starts.items[id - FIRST_KEPT + 1]!; at++) parts.push(this.tokens.items[at]!);
    return parts;
  }

  /** A fresh copy. */
  positionOf(id: number): unknown {
    if (id < FIRST_PAIR) return id;
    if (id < FIRST_TRIPLE) return [((id - FIRST_PAIR) / PAIR_SIDE) | 0, (id - FIRST_PAIR) % PAIR_SIDE];
    if (id < FIRST_KEPT) {
      const firstTwo = ((id - FIRST_TRIPLE) / TRIPLE_SIDE) | 0;
      return [(firstTwo / TRIPLE_SIDE) | 0, firstTwo % TRIPLE_SIDE, (id - FIRST_TRIPLE) % TRIPLE_SIDE];
    }
    const parts = this.partsOf(id);
    if (parts) return { sum: parts.map((part) => this.positionOf(part)) };
    return this.read({ at: this.starts.items[id - FIRST_KEPT]! });
  }

  private startTokens(): number {
    return (this.tokens.length = this.starts.items[this.starts.length - 1]!);
  }

  private write(value: unknown, depth: number): void {
    if (typeof value === 'number' && (value << 2) >> 2 === value) return this.tokens.push((value << 2) | INTEGER);
    if (typeof value !== 'object' || value === null) return this.tokens.push((this.atomNumber(value) << 2) | ATOM);
    if (depth === MAX_NESTING)
      throw new NotAPosition(`data that contains itself, or is over ${MAX_NESTING} levels deep`);
    if (Array.isArray(value)) {
      this.tokens.push((value.length << 2) | LIST);
      for (let index = 0; index < value.length; index++) this.write(value[index], depth + 1);
      return;
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype !== Object.prototype && prototype !== null) throw notAPosition(value);
    const keys = Object.keys(value).sort();
    this.tokens.push((keys.length << 2) | RECORD);
    for (const key of keys) {
      this.write(key, depth);
      this.write((value as Record<string, unknown>)[key], depth + 1);
    }
  }

  private read(cursor: { at: number }): unknown {
    const token = this.tokens.items[cursor.at++]!;
    if ((token & 3) === INTEGER) return token >> 2;
    if ((token & 3) === ATOM) return this.atoms[token >> 2];
    const isList = (token & 3) === LIST;
    const items: unknown[] = [];
    while (items.length < token >> 2) items.push(isList ? this.read(cursor) : [this.read(cursor), this.read(cursor)]);
    return isList ? items : Object.fromEntries(items as [string, unknown][]);
  }

  private atomNumber(value: unknown): number {
    const known = this.atomNumbers.get(value);
    if (known !== undefined) return known;
    if (['undefined', 'function', 'symbol'].includes(typeof value) || Number.isNaN(value)) throw notAPosition(value);
    if (typeof value === 'string') this.characters += value.length;
    if (typeof value === 'bigint') this.characters += value.toString(16).length;
    if (this.atoms.length === MAX_ATOMS || this.characters > MAX_CHARACTERS) throw new OutOfRoom('memory');
    this.atomNumbers.set(value, this.atoms.length);
    return this.atoms.push(value) - 1;
  }

  /** The id of the tokens from `start` on. They stay only if they are new. */
  private keep(start: number): number {
    const { items, length } = this.tokens;
    const { slots } = this;
    let hash = 0;
    for (let at = start; at < length; at++) {
      hash = Math.imul(hash ^ items[at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = (hash << 1) & (slots.length - 1);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] === hash && this.hasTokens(slots[slot + 1]! - 1, start)) return FIRST_KEPT + slots[slot + 1]! - 1;
    }
    const count = this.starts.length;
    if (count > MAX_POSITIONS) throw new OutOfRoom('memory');
    this.starts.push(length);
    slots[slot] = hash;
    slots[slot + 1] = count;
    if (4 * count > slots.length) this.doubleSlots();
    return FIRST_KEPT + count - 1;
  }

  private hasTokens(number: number, start: number): boolean {
    const { items, length } = this.tokens;
    const own = this.starts.items[number]!;
    if (this.starts.items[number + 1]! - own !== length - start) return false;
    for (let at = start; at < length; at++) if (items[at] !== items[own + at - start]) return false;
    return true;
  }

  private doubleSlots(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from]! << 1) & (slots.length - 1);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }
}
