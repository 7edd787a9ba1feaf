/** Draws the values of one field at a time, within its bounds and its rules. */
import type { Random } from '../../problem/random.js';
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
  highestDrawn,
  keyOf,
  LETTERS_PER_TOKEN,
  lettersOf,
  lowestRank,
  MAX_TOKENS,
  rankOf,
  scalarOfRank,
  snapped,
} from '../../problem/shape/layout.js';
import type { Either, Field, Formula, Loop, Registers, Scalar } from '../../problem/shape/layout.js';
import { mendedWord } from '../../problem/shape/mending.js';
import { obstacleOf, obstacleTo, type Obstacle } from '../../problem/shape/obstacles.js';
import type { Sieve as RuleSieve } from '../../problem/shape/rule.js';
import { uniform } from '../../problem/shape/uniform.js';
import { COUPLED_FROM, type Chooser } from './chooser.js';
import type { DrawSettings } from './draw-settings.js';
import type { Pacing } from './pacing.js';
import type { NumberAt } from './structures/numbers.js';
import { anyOf, type Speller } from './structures/words.js';

/** How large a part may be drawn. It changes on the way into an input, and from one try to the next. */
export interface DrawBudget {
  readonly size: number;
  readonly maxValue: number;
  readonly tokens: number;
  /** Letters take less room than values, so where the room limits the size, a word may be longer. Default: the size. */
  readonly longestWord?: number;
  /** An earlier try has failed, so structures give way to uniform values. */
  readonly isRetry: boolean;
  /** A thing may take all that is left of a sum, but for this much for each later one. Default: it takes an even share at most. */
  readonly keptForEach?: number;
}

/** With what is in the way if it refuses a value. */
export type Sieve = RuleSieve & { readonly obstacle: Obstacle };

/** The list or the loop that is being drawn, or else the file. */
export interface Sequence {
  index: number;
  readonly length: number;
  /** For each of its values or turns. */
  budget: DrawBudget;
  readonly pacing?: Pacing;
}

export const TOO_LARGE: Obstacle = { source: 'the limit of 4 million values in a drawn input' };
const NEIGHBOURS = [-1, 1, -2, 2, -3, 3, -4, 4];
const RANDOM_TRIES = 100;
const FREE_TRIES = 20;
const SCAN_LENGTH = 1024;

export class FieldDrawer {
  /** In the input so far, and in all tries together. */
  tokens = 0;
  work = 0;
  obstacle: Obstacle = TOO_LARGE;
  private readonly uniform: NumberAt = (low, high) => uniform(this.random, low, high);
  /** Counts of edges, each with its count of vertices. */
  private readonly sparse = new Map<Field, Formula>();
  private columns: (NumberAt | undefined)[] = [];
  private spellers: (Speller | undefined)[] = [];

  constructor(
    private readonly random: Random,
    private readonly settings: DrawSettings,
    private readonly registers: Registers,
    readonly chooser: Chooser,
    private readonly usual: Chooser,
  ) {}

  forgetStructures(): void {
    this.columns = [];
    this.spellers = [];
  }

  fail(obstacle: Obstacle): undefined {
    this.obstacle = obstacle;
    return undefined;
  }

  count(part: Field | Loop, low: Int, high: Int, budget: DrawBudget): Int {
    const { isRetry } = budget;
    const size =
      part.kind === 'field' && part.item.kind === 'word' && !isRetry
        ? (budget.longestWord ?? budget.size)
        : budget.size;
    // The count that another chooser asked for may be what failed.
    return (isRetry ? this.usual : this.chooser).count(part, low, clamp(size, low, high), size);
  }

  branch(either: Either, { budget, index, length }: Sequence): number {
    return budget.isRetry ? this.random.int(0, either.branches.length - 1) : this.chooser.branch(either, index, length);
  }

  /** The conditions on its ends left no room for so many edges, as `u == 1` does. From now on it gets no more than a tree has. */
  keepSparse({ count, graph }: Loop): void {
    const edges = count?.linear?.field;
    if (edges && [...graph!.vertices.fields].every(({ register }) => register < edges.register))
      this.sparse.set(edges, graph!.vertices);
  }

  /** Whether the value meets the field's conditions and rules, and the sieves allow it. */
  private fits(field: Field, scalar: Scalar | undefined, sieves: readonly Sieve[]): boolean {
    if (scalar === undefined) return false;
    this.work++;
    const broken = obstacleTo(field, scalar, this.registers);
    if (broken) this.obstacle = broken;
    if (broken || sieves.length === 0) return !broken;
    const key = keyOf(field, scalar);
    const refusing = sieves.find((sieve) => !sieve.allows(key));
    if (refusing) this.obstacle = refusing.obstacle;
    return !refusing;
  }

  /** One value of a list or a column, which the sieves must allow. `old` is kept if it fits. */
  scalar(field: Field, within: Sequence, sieves: readonly Sieve[], old: Scalar | undefined): Scalar | undefined {
    const { item, pace } = field;
    const { registers } = this;
    const { budget, index, length, pacing } = within;
    let high = highestDrawn(field, registers);
    let low = lowestRank(field, registers);
    if (item.kind === 'word' && low <= 0) low = item.mayBeEmpty || high === 0 ? 0 : 1;
    if (!(low <= high && isFinite(low) && isFinite(high))) return this.fail(this.emptyRange(field));
    let rank = old === undefined ? NaN : rankOf(field, old);
    let scalar = rank >= low && rank <= high && this.fits(field, old, sieves) ? old : undefined;
    if (scalar === undefined) {
      const stride = pace && pacing?.stride(field, low, high, length - index);
      if (stride !== undefined) [low, high] = pace === 1 ? [low, add(low, stride)] : [subtract(high, stride), high];
      rank = snapped(field, this.rank(field, low, high, budget, index, length), low, high, registers);
    }
    this.tokens += item.kind === 'word' ? 1 + Number(rank) / LETTERS_PER_TOKEN : 1;
    if (this.tokens > MAX_TOKENS) return this.fail(TOO_LARGE);

    if (scalar === undefined) {
      const first = this.scalarWith(field, rank, budget.isRetry);
      scalar = this.fits(field, first, sieves) ? first : this.search(field, rank, low, high, budget, sieves);
    }
    if (scalar === undefined) return undefined;
    for (const sieve of sieves) sieve.add(keyOf(field, scalar));
    if (pace) pacing?.took(scalar as Int);
    return scalar;
  }

  /** All the values of one field of a table. */
  column(field: Field, low: Int, high: Int, budget: DrawBudget, length: number): Float64Array | undefined {
    if (low > high) return this.fail(this.emptyRange(field));
    if (this.tokens + length > MAX_TOKENS) return this.fail(TOO_LARGE);
    this.tokens += length;
    this.work += length;
    const numberAt = this.numbersOf(field, budget);
    const [from, to] = withinMaxValue(field, low, high, budget.maxValue, length);
    const column = new Float64Array(length);
    for (let index = 0; index < length; index++) column[index] = numberAt(from, to, index, length) as number;
    return column;
  }

  private emptyRange(field: Field): Obstacle {
    const narrowing = field.conditions.filter(({ sum }) => !sum);
    const isOwnFault =
      !(field.low.evaluate(this.registers) <= field.high.evaluate(this.registers)) || narrowing.length === 0;
    if (isOwnFault) return { source: `the range of ${field.label}`, at: field.at };
    return {
      source: `the range of ${field.label} together with ${[...new Set(narrowing.map(({ source }) => source))].join(' and ')}`,
      at: narrowing[0]!.at,
    };
  }

  private rank(field: Field, low: Int, high: Int, budget: DrawBudget, index: number, length: number): Int {
    const { item } = field;
    const vertices = field.isCount ? this.sparse.get(field) : undefined;
    if (vertices) high = clamp(subtract(vertices.evaluate(this.registers), 1), low, high);
    if (low === high) return low;
    if (this.settings.edge?.field === field) return this.settings.edge.end === 'min' ? low : high;
    if (item.kind === 'word' || field.isCount)
      return this.count(field, low, this.withinSize(field, low, high, budget), budget);
    if (budget.maxValue < Infinity) [low, high] = withinMaxValue(field, low, high, budget.maxValue, length);
    // A full input with a small capacity would test little.
    if (field.isBound && this.settings.isFull && budget.size > COUPLED_FROM && !budget.isRetry) return high;
    return this.numbersOf(field, budget)(low, high, index, length);
  }

  /** Lowers the bound of k until 2^k is within the size. */
  private withinSize(field: Field, low: Int, high: Int, { size }: DrawBudget): Int {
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

  private numbersOf(field: Field, { isRetry }: DrawBudget): NumberAt {
    return isRetry ? this.uniform : (this.columns[field.register] ??= this.chooser.numbers(field));
  }

  /** Nothing for a length that no word can have under its rules. */
  private scalarWith(field: Field, rank: Int, isRetry: boolean): Scalar | undefined {
    if (field.item.kind !== 'word') return scalarOfRank(field, rank);
    const word = mendedWord(
      field,
      this.spelled(field, rank, isRetry),
      { low: rank, high: rank },
      this.registers,
      this.random,
    );
    return word ?? this.fail(obstacleOf(field, field.wordRules[0]!));
  }

  private spelled(field: Field, rank: Int, isRetry: boolean): string {
    this.work += Number(rank) / LETTERS_PER_TOKEN;
    if (isRetry) return anyOf(this.random, lettersOf(field).split(''))(Number(rank));
    return (this.spellers[field.register] ??= this.chooser.letters(field))(Number(rank));
  }

  /** Looks for a value that fits: next to the first one, then at the edge of those that do, then anywhere. */
  private search(
    field: Field,
    first: Int,
    low: Int,
    ceiling: Int,
    budget: DrawBudget,
    sieves: readonly Sieve[],
  ): Scalar | undefined {
    const isCount = field.isCount || field.item.kind === 'word';
    const high = isCount ? clamp(Math.min(budget.size, MAX_TOKENS), first, ceiling) : ceiling;
    let scalar: Scalar | undefined;
    const fits = (rank: Int): boolean => {
      if (rank < low || rank > high) return false;
      scalar = this.scalarWith(field, snapped(field, rank, low, high, this.registers), true);
      return this.fits(field, scalar, sieves);
    };
    if (NEIGHBOURS.some((step) => fits(add(first, step)))) return scalar;
    const anywhere = (): boolean =>
      Array.from({ length: RANDOM_TRIES }).some(() => fits(uniform(this.random, low, high)));
    if (!isCount && anywhere()) return scalar;
    const sieve = field.item.kind === 'number' && sieves.find((one) => 'next' in one);
    for (let tries = 0; sieve && tries < FREE_TRIES; tries++)
      if (fits(sieve.next!(tries === 0 ? low : uniform(this.random, low, high)))) return scalar;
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

/** The part of a range within `maxValue` of 0, or of the end that is nearest to 0. A pointer keeps its whole range. */
function withinMaxValue(field: Field, low: Int, high: Int, maxValue: number, length: number): [Int, Int] {
  const { item } = field;
  if (item.kind !== 'number' || field.pointsInto || maxValue === Infinity) return [low, high];
  const whole = forbidsRepeats(field) ? Math.max(maxValue, length) : maxValue;
  const farthest = item.places === 0 ? whole : multiply(whole, power(10, item.places));
  const middle = clamp(0, low, high);
  return [
    greatest(low, -middle >= farthest ? subtract(middle, farthest) : -farthest),
    least(high, middle >= farthest ? add(middle, farthest) : farthest),
  ];
}

/** The budget for each of `count` things. The size is a quarter of the tokens, because a row holds a few. */
export function withinShare(budget: DrawBudget, count: number): DrawBudget {
  const tokens = budget.tokens / Math.max(1, count);
  const share = Math.max(1, Math.floor(count > 1 ? tokens / 4 : tokens));
  return {
    ...budget,
    tokens,
    size: Math.min(budget.size, share),
    longestWord: Math.min(budget.longestWord ?? budget.size, (LETTERS_PER_TOKEN / 2) * share),
  };
}
