/** Draws the values of one field at a time, within its bounds and its rules. */
import type { Random } from '../../problem/random.js';
import { COLUMNS, ROW_SPELLERS, SPELLERS, uniform, type Column, type Speller, type WordStyle } from './draw-values.js';
import {
  add,
  clamp,
  divide,
  greatest,
  isFinite,
  least,
  multiply,
  power,
  spreadOut,
  subtract,
  type Int,
} from '../../problem/shape/integers.js';
import {
  assign,
  assignRank,
  hasIndexInBounds,
  highestRank,
  INDEX_REGISTER,
  LETTERS_PER_TOKEN,
  lowestRank,
  MAX_TOKENS,
  rankOf,
  scalarOfRank,
  sortedList,
  sortKey,
} from '../../problem/shape/layout.js';
import type { Either, Field, Loop, Registers, Scalar } from '../../problem/shape/layout.js';
import { addToSums, brokenCondition } from '../../problem/shape/conditions.js';
import type { TextPlace } from '../../problem/shape/spec.js';

/** Makes every choice of structure in one draw. */
export interface Steering {
  /** A count or a length from `low` to `high`. The loop is one that has no count. */
  count(part: Field | Loop, low: number, high: number): number;
  column(field: Field): Column;
  speller(field: Field): Speller;
  /** As `drawEdges`. */
  edges(loop: Loop, vertices: number, edges: number): Float64Array[] | undefined;
  /** The branch to try first, in turn `index` of `length`. */
  branch(either: Either, index: number, length: number): number;
}

export interface DrawSettings {
  /** Caps every count and length, as far as their lower bounds allow. */
  readonly size: number;
  /** Caps the other numbers in the same way. Default: no cap. */
  readonly magnitude?: number;
  /** Each count is as large as allowed, instead of random. */
  readonly isFull?: boolean;
  /** Where a file holds many cases, it gets as few as it may, or as many. */
  readonly hasFewestCases?: boolean;
  readonly hasMostCases?: boolean;
  /** Every field that has this structure uses it, and the others are uniform. Default: a random one for each field. */
  readonly structure?: string;
  /** Takes the place of `structure`, and of the settings for counts. */
  readonly steering?: Steering;
  /** This field is at one end of its range, whatever the size. */
  readonly edge?: { readonly field: Field; readonly end: 'min' | 'max' };
  /** Is called if a limit was met only by giving up these settings: at another size, or with simpler values. */
  readonly onRetreat?: (obstacle: Obstacle) => void;
}

/** What changes on the way into an input, and from one try to the next. */
export interface Room {
  readonly size: number;
  readonly magnitude: number;
  readonly tokens: number;
  /** An earlier try has failed, so structures give way to uniform values. */
  readonly isRetry: boolean;
  /** A thing may take all that is left of a sum, but for this much for each later one. Default: it takes an even share at most. */
  readonly keptForEach?: number;
}

/** A limit that a try could not meet. */
export interface Obstacle {
  readonly source: string;
  readonly at?: TextPlace;
}

export const TOO_LARGE: Obstacle = { source: 'the limit of 4 million values in a drawn input' };
const NEIGHBOURS = [-1, 1, -2, 2, -3, 3, -4, 4];
const RANDOM_TRIES = 100;
const SCAN_LENGTH = 1024;
/** From here on, a count that shares a limit with a later one leaves room for it half the time. */
const COUPLED_FROM = 100;

export class FieldDrawer {
  /** In the input so far, and in all tries together. */
  tokens = 0;
  work = 0;
  obstacle: Obstacle = TOO_LARGE;
  private readonly uniform: Column = (low, high) => uniform(this.random, low, high);
  private columns: (Column | undefined)[] = [];
  private spellers: (Speller | undefined)[] = [];

  constructor(
    private readonly random: Random,
    private readonly settings: DrawSettings,
    private readonly registers: Registers,
  ) {}

  forgetStructures(): void {
    this.columns = [];
    this.spellers = [];
  }

  /** The first, which is the uniform one, is picked more often than the rest. */
  structureAmong(names: readonly string[], uniformShare = 0.25): string {
    const { structure } = this.settings;
    if (structure !== undefined) return names.includes(structure) ? structure : names[0]!;
    return this.random.chance(uniformShare) ? names[0]! : this.random.pick(names);
  }

  fail(obstacle: Obstacle): undefined {
    this.obstacle = obstacle;
    return undefined;
  }

  count(part: Field | Loop, low: Int, high: Int, { size, isRetry }: Room): Int {
    const { random, settings } = this;
    const cap = clamp(size, low, high);
    if (settings.steering && !isRetry) return settings.steering.count(part, Number(low), Number(cap));
    const isCases = part.kind === 'field' ? part.countsCases : part.hasCounts;
    const { isCoupled, isPointedTo }: Partial<Field> = part.kind === 'field' ? part : {};
    const anyScale = (): Int => add(low, random.anyScale(0, Math.min(MAX_TOKENS, Number(subtract(cap, low)))));
    if (isCases && settings.hasFewestCases) return least(cap, greatest(low, 1));
    if (isCases && settings.hasMostCases) return cap;
    if (isCases && size > 10)
      return random.pick([least(cap, greatest(low, 1)), least(cap, add(low, 1)), anyScale(), cap]);
    // With few vertices or places, edges and queries meet each other.
    if (isPointedTo && !settings.isFull && random.chance(0.5))
      return uniform(random, low, clamp(Math.ceil(2 * Math.sqrt(Number(cap))), low, cap));
    if (isCoupled && cap > COUPLED_FROM && !settings.hasFewestCases && random.chance(0.5)) return anyScale();
    if ((settings.isFull && !isCases) || random.chance(0.5)) return cap;
    // A count below 0 is seldom valid, but `a[k+2]` allows two.
    if (low < 0 && cap >= 0 && random.aside('negative').chance(0.75)) return uniform(random, 0, cap);
    return uniform(random, low < 0 && cap >= 0 ? greatest(low, -size) : low, cap);
  }

  /** Takes the value if it meets the field's rules. */
  take(field: Field, scalar: Scalar): boolean {
    this.work++;
    assign(field, scalar, this.registers);
    const broken = field.conditions.length > 0 ? brokenCondition(field.conditions, this.registers) : undefined;
    if (broken) this.obstacle = broken;
    return !broken;
  }

  /** `taken` holds the values that it must differ from. */
  scalar(field: Field, room: Room, index: number, length: number, taken?: ReadonlySet<Scalar>): Scalar | undefined {
    const { item } = field;
    const high = highestRank(field, this.registers);
    let low = lowestRank(field, this.registers);
    if (item.kind === 'word' && low <= 0) low = item.mayBeEmpty || high === 0 ? 0 : 1;
    if (!(low <= high && isFinite(low) && isFinite(high))) return this.fail(this.emptyRange(field));
    const rank = this.rank(field, low, high, room, index, length);
    this.tokens += item.kind === 'word' ? 1 + Number(rank) / LETTERS_PER_TOKEN : 1;
    if (this.tokens > MAX_TOKENS) return this.fail(TOO_LARGE);

    let scalar: Scalar | undefined = this.scalarWith(field, rank, room.isRetry);
    if (!this.take(field, scalar) || taken?.has(sortKey(field, scalar)))
      scalar = this.search(field, rank, low, high, room, taken);
    if (scalar !== undefined && field.conditions.length > 0) addToSums(field.conditions, this.registers);
    return scalar;
  }

  list(field: Field, room: Room): Scalar[] | undefined {
    const { registers } = this;
    const length = Number(field.length!.evaluate(registers));
    if (!(length >= 0)) return this.fail({ source: `the length of ${field.label}`, at: field.at });
    if (this.tokens + length > MAX_TOKENS) return this.fail(TOO_LARGE);
    const canSpread =
      field.isDistinct && field.item.kind === 'number' && field.conditions.length === 0 && !hasIndexInBounds(field);
    const taken = field.isDistinct && !canSpread ? new Set<Scalar>() : undefined;
    const inner = field.item.kind === 'word' || field.isCount ? withinShare(room, length) : room;
    const outerIndex = registers[INDEX_REGISTER]!;
    const sums = field.conditions.flatMap(({ sum }) => sum?.register ?? []);
    const shares = new SumShares(registers, sums, room);
    const pins = field.pins.map(({ position, value }) => [Number(position(registers)) - 1, value(registers)] as const);
    let list: Scalar[] | undefined = [];
    for (let index = 0; index < length && list; index++) {
      registers[INDEX_REGISTER] = index + 1;
      shares.allowNext(length - index);
      const scalar = this.scalar(field, inner, index, length, taken);
      if (scalar === undefined) list = undefined;
      else list.push(scalar);
      if (scalar !== undefined) taken?.add(sortKey(field, scalar));
    }
    shares.end();
    if (list && canSpread) list = this.spread(field, list);
    // The values have been added to the sums already, and so cannot be changed.
    if (list && sums.length === 0) for (const [index, value] of pins) this.put(field, list, index, value);
    if (list && field.isSorted) list = this.sorted(field, list);
    registers[INDEX_REGISTER] = outerIndex;
    return list && (registers[field.register + 1] = list);
  }

  /** All the values of one field of a table. */
  column(field: Field, low: Int, high: Int, room: Room, length: number): Float64Array | undefined {
    if (low > high) return this.fail(this.emptyRange(field));
    if (this.tokens + length > MAX_TOKENS) return this.fail(TOO_LARGE);
    this.tokens += length;
    this.work += length;
    const style = this.styleOf(field, room);
    const [from, to] = withinMagnitude(field, low, high, room.magnitude, length);
    const column = new Float64Array(length);
    for (let index = 0; index < length; index++) column[index] = style(from, to, index, length) as number;
    return column;
  }

  private emptyRange(field: Field): Obstacle {
    const narrowing = field.conditions.filter(({ sum }) => !sum);
    const isOwnFault =
      !(field.low.evaluate(this.registers) <= field.high.evaluate(this.registers)) || narrowing.length === 0;
    if (isOwnFault) return { source: `the range of ${field.label}`, at: field.at };
    return {
      source: `the range of ${field.label} together with ${narrowing.map(({ source }) => source).join(' and ')}`,
      at: narrowing[0]!.at,
    };
  }

  private spread(field: Field, list: readonly Scalar[]): Scalar[] | undefined {
    const ranks = list.map((scalar) => rankOf(field, scalar));
    const ties = this.random.shuffled([...ranks.keys()]);
    const spread = spreadOut(ranks, lowestRank(field, this.registers), highestRank(field, this.registers), ties);
    return (
      spread?.map((rank) => scalarOfRank(field, rank)) ??
      this.fail({ source: `distinct values of ${field.label}`, at: field.at })
    );
  }

  /** Whether a value may stand at this place of its list. */
  private fitsAt(field: Field, scalar: Scalar, index: number): boolean {
    const { registers } = this;
    registers[INDEX_REGISTER] = index + 1;
    assign(field, scalar, registers);
    const rank = rankOf(field, scalar);
    return (
      rank >= field.low.evaluate(registers) &&
      rank <= field.high.evaluate(registers) &&
      field.conditions.every(({ sum, holds }) => sum !== undefined || holds(registers))
    );
  }

  /** Does nothing if the value does not fit. A list of distinct values that has it already gets a swap. */
  private put(field: Field, list: Scalar[], index: number, value: Int): void {
    const old = list[index];
    if (old === undefined || !this.fitsAt(field, value, index)) return;
    const twin = field.isDistinct ? list.indexOf(value) : -1;
    if (twin >= 0 && !this.fitsAt(field, old, twin)) return;
    if (twin >= 0) list[twin] = old;
    list[index] = value;
  }

  /** Where a bound or a rule depends on the place, sorting may move a value to where it does not fit. */
  private sorted(field: Field, list: readonly Scalar[]): Scalar[] | undefined {
    const sorted = sortedList(field, list);
    return sorted.every((scalar, index) => this.fitsAt(field, scalar, index))
      ? sorted
      : this.fail({ source: `sorted values of ${field.label}`, at: field.at });
  }

  private rank(field: Field, low: Int, high: Int, room: Room, index: number, length: number): Int {
    const { item } = field;
    if (low === high) return low;
    if (this.settings.edge?.field === field) return this.settings.edge.end === 'min' ? low : high;
    if (item.kind === 'word' || field.isCount)
      return this.count(field, low, this.withinSize(field, low, high, room), room);
    if (room.magnitude < Infinity) [low, high] = withinMagnitude(field, low, high, room.magnitude, length);
    // A full input with a small capacity would test little.
    if (field.isBound && this.settings.isFull && room.size > COUPLED_FROM && !room.isRetry) return high;
    return this.styleOf(field, room)(low, high, index, length);
  }

  /** Lowers the bound of k until 2^k is within the size. */
  private withinSize(field: Field, low: Int, high: Int, { size }: Room): Int {
    const { powers } = field;
    if (powers.length === 0) return high;
    let [good, bad] = [low, add(clamp(size, low, high), 1)];
    for (let middle; (middle = divide(add(good, bad), 2)) !== good;) {
      assignRank(field, middle, this.registers);
      if (powers.every(({ evaluate }) => evaluate(this.registers) <= size)) good = middle;
      else bad = middle;
    }
    return good;
  }

  private styleOf(field: Field, { isRetry }: Room): Column {
    const { register, pointsInto } = field;
    if (isRetry) return this.uniform;
    if (this.settings.steering) return (this.columns[register] ??= this.settings.steering.column(field));
    // Pointers that are all alike leave most of what they point to unused.
    return (this.columns[register] ??= COLUMNS[this.structureAmong(Object.keys(COLUMNS), pointsInto ? 0.7 : 0.25)]!(
      this.random,
    ));
  }

  private scalarWith(field: Field, rank: Int, isRetry: boolean): Scalar {
    const { item, register } = field;
    if (item.kind !== 'word') return scalarOfRank(field, rank);
    const letters = (): string[] => item.letters.split('');
    this.work += Number(rank) / LETTERS_PER_TOKEN;
    if (isRetry) return SPELLERS.random!(this.random, letters())(Number(rank));
    const { steering } = this.settings;
    if (steering) return (this.spellers[register] ??= steering.speller(field))(Number(rank));
    const style = (): WordStyle =>
      ROW_SPELLERS[this.settings.structure ?? ''] ?? SPELLERS[this.structureAmong(Object.keys(SPELLERS))]!;
    return (this.spellers[register] ??= style()(this.random, letters()))(Number(rank));
  }

  /** Looks for a value that meets the rules: next to the first one, then at the edge of those that do, then anywhere. */
  private search(
    field: Field,
    first: Int,
    low: Int,
    ceiling: Int,
    room: Room,
    taken?: ReadonlySet<Scalar>,
  ): Scalar | undefined {
    const isCount = field.isCount || field.item.kind === 'word';
    const high = isCount ? clamp(Math.min(room.size, MAX_TOKENS), first, ceiling) : ceiling;
    let scalar: Scalar | undefined;
    const fits = (rank: Int): boolean => {
      if (rank < low || rank > high) return false;
      scalar = this.scalarWith(field, rank, true);
      return this.take(field, scalar) && !taken?.has(sortKey(field, scalar));
    };
    if (NEIGHBOURS.some((step) => fits(add(first, step)))) return scalar;
    const anywhere = (): boolean =>
      Array.from({ length: RANDOM_TRIES }).some(() => fits(uniform(this.random, low, high)));
    if (!isCount && anywhere()) return scalar;
    for (const end of [clamp(0, low, high), low, high, add(low, 1)]) {
      if (!fits(end)) continue;
      let [good, bad, kept] = [end, first, scalar!];
      for (let middle; (middle = divide(add(good, bad), 2)) !== good && middle !== bad;) {
        if (fits(middle)) [good, kept] = [middle, scalar!];
        else bad = middle;
      }
      this.take(field, kept);
      return kept;
    }
    if (isCount && anywhere()) return scalar;
    for (let step = 5; step < SCAN_LENGTH && field.item.kind !== 'word' && room.isRetry; step++)
      if (fits(add(first, step)) || fits(subtract(first, step))) return scalar;
    return taken ? this.fail({ source: `distinct values of ${field.label}`, at: field.at }) : undefined;
  }
}

/** The part of a range within `magnitude` of 0, or of the end that is nearest to 0. A pointer keeps its whole range. */
function withinMagnitude(field: Field, low: Int, high: Int, magnitude: number, length: number): [Int, Int] {
  const { item } = field;
  if (item.kind !== 'number' || field.pointsInto || magnitude === Infinity) return [low, high];
  const whole = field.isDistinct ? Math.max(magnitude, length) : magnitude;
  const reach = item.places === 0 ? whole : multiply(whole, power(10, item.places));
  const middle = clamp(0, low, high);
  return [
    greatest(low, -middle >= reach ? subtract(middle, reach) : -reach),
    least(high, middle >= reach ? add(middle, reach) : reach),
  ];
}

/** The room for each of `count` things. The size is a quarter of the tokens, because a row holds a few. */
export function withinShare(room: Room, count: number): Room {
  const tokens = room.tokens / Math.max(1, count);
  return { ...room, tokens, size: Math.min(room.size, Math.max(1, Math.floor(count > 1 ? tokens / 4 : tokens))) };
}

/** Shares out what is left of each sum among the things that are still to be drawn. */
export class SumShares {
  private readonly limits: Int[];

  constructor(
    private readonly registers: Registers,
    private readonly sums: readonly number[],
    private readonly room: Room,
  ) {
    this.limits = sums.map((register) => registers[register + 1] as Int);
  }

  allowNext(thingsLeft: number): void {
    for (let place = 0; place < this.sums.length; place++) {
      const register = this.sums[place]!;
      const total = this.registers[register] as Int;
      const left = subtract(this.limits[place]!, total);
      // Rounded up, because a term may be 1 or 0 where there is less than 1 for each.
      const even = divide(add(left, thingsLeft - 1), thingsLeft);
      const { keptForEach } = this.room;
      const share = keptForEach === undefined ? even : greatest(even, subtract(left, keptForEach * (thingsLeft - 1)));
      this.registers[register + 1] = least(this.limits[place]!, add(total, share));
    }
  }

  end(): void {
    this.sums.forEach((register, place) => (this.registers[register + 1] = this.limits[place]!));
  }
}
