/** The patterns that a table can have, as plain data, and what each predicts. */
import type { Repeat } from './periods.js';
import { LOSS, WIN } from './table.js';

/** What a pattern tells of a position: its Grundy value, its outcome, or only whether it is lost. */
export type Gives = 'values' | 'outcomes' | 'losses';

/** g(n + period) = g(n) + saltus. */
export interface Period extends Repeat {
  readonly kind: 'period';
  readonly gives: 'values' | 'outcomes';
  readonly saltus: number;
  /** The rows up to the end of the first period. */
  readonly first: readonly number[];
}

/** The losing rows repeat, though the values do not. */
export interface LosingPeriod extends Repeat {
  readonly kind: 'losing-period';
  readonly gives: 'losses';
  /** 0 for a losing row, and 1 for any other. */
  readonly first: readonly number[];
}

/** `times` * n + `plus`, or with a shift, `times` * g(n + shift) + `plus`. */
export interface Half {
  readonly times: number;
  readonly shift?: number;
  readonly plus: number;
}

/** g(2n) and g(2n + 1), for the rows after the `first` ones. */
export interface Halving {
  readonly kind: 'halving';
  readonly gives: 'values';
  readonly halves: readonly [Half, Half];
  readonly first: readonly number[];
}

export interface LastLoss {
  readonly kind: 'last-loss';
  readonly gives: 'losses';
  readonly losing: readonly number[];
}

/** The XOR of one term for each heap that has one. */
export interface Xor {
  readonly kind: 'xor';
  readonly gives: 'values' | 'losses';
  readonly terms: readonly (Period | Halving | null)[];
  /** As in misère Nim: if no term is above 1, a position is lost when the XOR is 1. */
  readonly hasMisereEnd: boolean;
}

export type Pair = readonly [number, number];

/** The pairs `start` + k * `step`, for k = 0, 1, 2 and so on. */
export interface Ray {
  readonly start: Pair;
  readonly step: Pair;
}

/** In these two patterns, an exception is lost if the rule says that it is not, and the other way round. */
export interface LinePattern {
  readonly kind: 'lines';
  readonly gives: 'losses';
  readonly rays: readonly Ray[];
  readonly exceptions: readonly Pair[];
}

/** The losing pairs are (a, a + gap * k) and their mirror images, where a = floor(k * (2 - gap + sqrt(gap^2 + 4)) / 2). */
export interface Beatty {
  readonly kind: 'beatty';
  readonly gives: 'losses';
  readonly gap: number;
  readonly exceptions: readonly Pair[];
}

export type RowPattern = Period | LosingPeriod | Halving | LastLoss;
export type Pattern = RowPattern | Xor | LinePattern | Beatty;

export const residues = (modulus: number): Period => ({
  kind: 'period',
  gives: 'values',
  period: modulus,
  from: 0,
  saltus: 0,
  first: Array.from({ length: modulus }, (_, row) => row),
});

/** g(n) = n. */
export const HEAP_ITSELF: Period = { ...residues(1), saltus: 1 };

/** m if g(n) = n mod m, and Infinity if g(n) = n. */
export function modulusOf(pattern: Pattern): number | undefined {
  if (pattern.kind !== 'period' || pattern.gives !== 'values' || pattern.from > 0) return undefined;
  if (pattern.first.some((value, row) => value !== row)) return undefined;
  return pattern.saltus === 0 ? pattern.period : pattern.saltus === pattern.period ? Infinity : undefined;
}

export function predictRow(pattern: RowPattern, row: number): number {
  if (pattern.kind === 'last-loss') return row <= pattern.losing.at(-1)! && pattern.losing.includes(row) ? LOSS : WIN;
  if (row < pattern.first.length) return pattern.first[row]!;
  if (pattern.kind === 'halving') {
    const { times, shift, plus } = pattern.halves[row % 2]!;
    const half = Math.floor(row / 2);
    return times * (shift === undefined ? half : predictRow(pattern, half + shift)) + plus;
  }
  const turns = Math.floor((row - pattern.from) / pattern.period);
  return pattern.first[row - turns * pattern.period]! + (pattern.kind === 'period' ? turns * pattern.saltus : 0);
}

export function isOnRay({ start, step }: Ray, a: number, b: number): boolean {
  const turns = step[0] > 0 ? (a - start[0]) / step[0] : (b - start[1]) / step[1];
  return Number.isInteger(turns) && turns >= 0 && a === start[0] + turns * step[0] && b === start[1] + turns * step[1];
}

function isBeattyPair(gap: number, a: number, b: number): boolean {
  const k = Math.abs(a - b) / gap;
  return Number.isInteger(k) && Math.min(a, b) === Math.floor((k * (2 - gap + Math.sqrt(gap * gap + 4))) / 2);
}

/**
 * What the table should hold for these heaps. A pattern that gives only losses predicts 0 for them, and 1 for all else.
 * Requires: heaps no larger than a table's. The printed code reaches further.
 */
export function predict(pattern: Pattern, heaps: readonly number[]): number {
  if (pattern.kind === 'xor') {
    let xor = 0;
    let bits = 0;
    pattern.terms.forEach((term, heap) => {
      const value = term ? predictRow(term, heaps[heap]!) : 0;
      xor ^= value;
      bits |= value;
    });
    if (pattern.gives === 'values') return xor;
    return xor === (pattern.hasMisereEnd && bits <= 1 ? 1 : 0) ? LOSS : WIN;
  }
  if (pattern.kind !== 'lines' && pattern.kind !== 'beatty') return predictRow(pattern, heaps[0]!);
  const [a, b] = heaps as Pair;
  const byRule =
    pattern.kind === 'lines' ? pattern.rays.some((ray) => isOnRay(ray, a, b)) : isBeattyPair(pattern.gap, a, b);
  return byRule !== pattern.exceptions.some((pair) => pair[0] === a && pair[1] === b) ? LOSS : WIN;
}

/** A cell of the table, as a pattern of this sort would give it. */
export const asGiven = (gives: Gives, cell: number): number => (gives === 'losses' && cell !== LOSS ? WIN : cell);
