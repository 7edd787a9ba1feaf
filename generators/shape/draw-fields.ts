/** Draws the values of one field at a time, within its bounds and its rules. */
import type { Random } from '../../problem/random.js';
import { repairedWord } from '../../problem/shape/repair.js';
import type { Sieve } from '../../problem/shape/rule.js';
import { obstacleOf, obstacleTo, type Obstacle } from '../../problem/shape/walk.js';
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
  subtract,
  type Int,
} from '../../problem/shape/integers.js';
import {
  assignRank,
  forbidsRepeats,
  highestRank,
  keyOf,
  LETTERS_PER_TOKEN,
  lettersOf,
  lowestRank,
  MAX_TOKENS,
  scalarOfRank,
} from '../../problem/shape/layout.js';
import type { Either, Field, Loop, Registers, Scalar } from '../../problem/shape/layout.js';

/** Makes every choice of structure in one draw. */
export interface Steering {
  /** A count or a length from `low` to `high`. The loop is one that has no count. */
  count(part: Field | Loop, low: number, high: number): number;
  column(field: Field): Column;
  speller(field: Field): Speller;
  /** As `drawEdges`. */
  edges(loop: Loop, vertices: number, edges: number): Float64Array[];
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

/** How large a part may be drawn. It changes on the way into an input, and from one try to the next. */
export interface Budget {
  readonly size: number;
  readonly magnitude: number;
  readonly tokens: number;
  /** An earlier try has failed, so structures give way to uniform values. */
  readonly isRetry: boolean;
  /** A thing may take all that is left of a sum, but for this much for each later one. Default: it takes an even share at most. */
  readonly keptForEach?: number;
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

  count(part: Field | Loop, low: Int, high: Int, { size, isRetry }: Budget): Int {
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

  /** Takes the value if it meets the field's conditions and rules. */
  private take(field: Field, scalar: Scalar): boolean {
    this.work++;
    const broken = obstacleTo(field, scalar, this.registers);
    if (broken) this.obstacle = broken;
    return !broken;
  }

  /** Value number `index` of `length`, in a list or a column. The sieves must allow it. */
  scalar(field: Field, budget: Budget, index: number, length: number, sieves: readonly Sieve[]): Scalar | undefined {
    const { item } = field;
    const high = highestRank(field, this.registers);
    let low = lowestRank(field, this.registers);
    if (item.kind === 'word' && low <= 0) low = item.mayBeEmpty || high === 0 ? 0 : 1;
    if (!(low <= high && isFinite(low) && isFinite(high))) return this.fail(this.emptyRange(field));
    const rank = this.rank(field, low, high, budget, index, length);
    this.tokens += item.kind === 'word' ? 1 + Number(rank) / LETTERS_PER_TOKEN : 1;
    if (this.tokens > MAX_TOKENS) return this.fail(TOO_LARGE);

    const first = this.scalarWith(field, rank, budget.isRetry);
    const fits = first !== undefined && this.take(field, first) && this.passes(field, first, sieves);
    const scalar = fits ? first : this.search(field, rank, low, high, budget, sieves);
    if (scalar !== undefined) for (const sieve of sieves) sieve.add(keyOf(field, scalar));
    return scalar;
  }

  /** All the values of one field of a table. */
  column(field: Field, low: Int, high: Int, budget: Budget, length: number): Float64Array | undefined {
    if (low > high) return this.fail(this.emptyRange(field));
    if (this.tokens + length > MAX_TOKENS) return this.fail(TOO_LARGE);
    this.tokens += length;
    this.work += length;
    const style = this.styleOf(field, budget);
    const [from, to] = withinMagnitude(field, low, high, budget.magnitude, length);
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

  private passes(field: Field, scalar: Scalar, sieves: readonly Sieve[]): boolean {
    if (sieves.length === 0 || sieves.every((sieve) => sieve.allows(keyOf(field, scalar)))) return true;
    this.obstacle = obstacleOf(
      field,
      field.listRules.find((rule) => 'sieve' in rule)!,
    );
    return false;
  }

  private rank(field: Field, low: Int, high: Int, budget: Budget, index: number, length: number): Int {
    const { item } = field;
    if (low === high) return low;
    if (this.settings.edge?.field === field) return this.settings.edge.end === 'min' ? low : high;
    if (item.kind === 'word' || field.isCount)
      return this.count(field, low, this.withinSize(field, low, high, budget), budget);
    if (budget.magnitude < Infinity) [low, high] = withinMagnitude(field, low, high, budget.magnitude, length);
    // A full input with a small capacity would test little.
    if (field.isBound && this.settings.isFull && budget.size > COUPLED_FROM && !budget.isRetry) return high;
    return this.styleOf(field, budget)(low, high, index, length);
  }

  /** Lowers the bound of k until 2^k is within the size. */
  private withinSize(field: Field, low: Int, high: Int, { size }: Budget): Int {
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

  private styleOf(field: Field, { isRetry }: Budget): Column {
    const { register, pointsInto } = field;
    if (isRetry) return this.uniform;
    if (this.settings.steering) return (this.columns[register] ??= this.settings.steering.column(field));
    // Pointers that are all alike leave most of what they point to unused.
    return (this.columns[register] ??= COLUMNS[this.structureAmong(Object.keys(COLUMNS), pointsInto ? 0.7 : 0.25)]!(
      this.random,
    ));
  }

  /** Nothing for a length that no word can have under its rules. */
  private scalarWith(field: Field, rank: Int, isRetry: boolean): Scalar | undefined {
    if (field.item.kind !== 'word') return scalarOfRank(field, rank);
    const word = repairedWord(field, this.spelled(field, rank, isRetry), { low: rank, high: rank });
    return word ?? this.fail(obstacleOf(field, field.wordRules[0]!));
  }

  private spelled(field: Field, rank: Int, isRetry: boolean): string {
    const { register } = field;
    const letters = (): string[] => lettersOf(field).split('');
    this.work += Number(rank) / LETTERS_PER_TOKEN;
    if (isRetry) return SPELLERS.random!(this.random, letters())(Number(rank));
    const { steering } = this.settings;
    if (steering) return (this.spellers[register] ??= steering.speller(field))(Number(rank));
    const style = (): WordStyle =>
      ROW_SPELLERS[this.settings.structure ?? ''] ?? SPELLERS[this.structureAmong(Object.keys(SPELLERS))]!;
    return (this.spellers[register] ??= style()(this.random, letters()))(Number(rank));
  }

  /** Looks for a value that fits: next to the first one, then at the edge of those that do, then anywhere. */
  private search(
    field: Field,
    first: Int,
    low: Int,
    ceiling: Int,
    budget: Budget,
    sieves: readonly Sieve[],
  ): Scalar | undefined {
    const isCount = field.isCount || field.item.kind === 'word';
    const high = isCount ? clamp(Math.min(budget.size, MAX_TOKENS), first, ceiling) : ceiling;
    let scalar: Scalar | undefined;
    const fits = (rank: Int): boolean => {
      if (rank < low || rank > high) return false;
      scalar = this.scalarWith(field, rank, true);
      return scalar !== undefined && this.take(field, scalar) && this.passes(field, scalar, sieves);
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
      return kept;
    }
    if (isCount && anywhere()) return scalar;
    for (let step = 5; step < SCAN_LENGTH && field.item.kind !== 'word' && budget.isRetry; step++)
      if (fits(add(first, step)) || fits(subtract(first, step))) return scalar;
    return undefined;
  }
}

/** The part of a range within `magnitude` of 0, or of the end that is nearest to 0. A pointer keeps its whole range. */
function withinMagnitude(field: Field, low: Int, high: Int, magnitude: number, length: number): [Int, Int] {
  const { item } = field;
  if (item.kind !== 'number' || field.pointsInto || magnitude === Infinity) return [low, high];
  const whole = forbidsRepeats(field) ? Math.max(magnitude, length) : magnitude;
  const reach = item.places === 0 ? whole : multiply(whole, power(10, item.places));
  const middle = clamp(0, low, high);
  return [
    greatest(low, -middle >= reach ? subtract(middle, reach) : -reach),
    least(high, middle >= reach ? add(middle, reach) : reach),
  ];
}

/** The budget for each of `count` things. The size is a quarter of the tokens, because a row holds a few. */
export function withinShare(budget: Budget, count: number): Budget {
  const tokens = budget.tokens / Math.max(1, count);
  return { ...budget, tokens, size: Math.min(budget.size, Math.max(1, Math.floor(count > 1 ? tokens / 4 : tokens))) };
}
