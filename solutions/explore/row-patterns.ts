/** Conjectures about a table with one heap. Each is fitted on the first half, and must hold on the second too. */
import { findRepeat, twiceInFirstHalf, type Repeat } from './periods.js';
import {
  asGiven,
  type Half,
  type Halving,
  type LastLoss,
  type LosingPeriod,
  type Period,
  type RowPattern,
} from './patterns.js';
import { cellsWith, LOSS, type ValueTable } from './table.js';

/** A shorter table fits a pattern by chance too often. */
const MIN_ROWS = 16;
/** The values of n from which a halving rule may start. */
const HALVING_STARTS = [1, 2, 3, 4];
const HALF_FORMS: readonly Omit<Half, 'plus'>[] = [
  ...[0, 1, 2].map((times) => ({ times })),
  ...[0, -1, 1].flatMap((shift) => [1, 2, -1].map((times) => ({ times, shift }))),
];

export function periodOf(cells: Int32Array, gives: ValueTable['holds'], { period, from }: Repeat): Period {
  const saltus = cells[from + period]! - cells[from]!;
  return { kind: 'period', gives, period, from, saltus, first: [...cells.subarray(0, from + period)] };
}

function findPeriod(cells: Int32Array, holds: ValueTable['holds']): Period | undefined {
  // With or without a saltus, the steps from row to row repeat.
  const repeating = holds === 'values' ? cells.subarray(1).map((value, row) => value - cells[row]!) : cells;
  const repeat = findRepeat(repeating, (found) => twiceInFirstHalf(found, cells.length));
  const pattern = repeat && periodOf(cells, holds, repeat);
  return pattern && pattern.saltus >= 0 ? pattern : undefined;
}

function findHalf(cells: Int32Array, parity: number, start: number): Half | undefined {
  for (const form of HALF_FORMS) {
    const { times, shift } = form;
    if (start + (shift ?? 0) >= 2 * start + parity) continue;
    const rest = (n: number): number => cells[2 * n + parity]! - times * (shift === undefined ? n : cells[n + shift]!);
    let n = start;
    while (2 * n + parity < cells.length && rest(n) === rest(start)) n++;
    if (2 * n + parity >= cells.length) return { ...form, plus: rest(start) };
  }
  return undefined;
}

function findHalving(cells: Int32Array): Halving | undefined {
  for (const start of HALVING_STARTS.filter((n) => MIN_ROWS * n <= cells.length)) {
    const [even, odd] = [0, 1].map((parity) => findHalf(cells, parity, start));
    if (even && odd)
      return { kind: 'halving', gives: 'values', halves: [even, odd], first: [...cells.subarray(0, 2 * start)] };
  }
  return undefined;
}

function findLosses(cells: Int32Array): LastLoss | LosingPeriod | undefined {
  const losses = cells.map((cell) => asGiven('losses', cell));
  const repeat = findRepeat(losses, twiceInFirstHalf);
  if (!repeat || !losses.includes(LOSS)) return undefined;
  if (repeat.period === 1 && losses.at(-1) !== LOSS)
    return { kind: 'last-loss', gives: 'losses', losing: cellsWith({ cells }, LOSS) };
  const first = [...losses.subarray(0, repeat.from + repeat.period)];
  return { kind: 'losing-period', gives: 'losses', ...repeat, first };
}

export function findValuePattern(cells: Int32Array): Period | Halving | undefined {
  return cells.length < MIN_ROWS ? undefined : (findPeriod(cells, 'values') ?? findHalving(cells));
}

/**
 * The patterns that fit, from the one that tells most.
 * Cost: O(rows).
 * Checked in tests/solutions/explore/patterns.test.ts.
 */
export function rowPatterns({ cells, holds }: ValueTable): RowPattern[] {
  if (cells.length < MIN_ROWS) return [];
  const found = [findPeriod(cells, holds), holds === 'values' ? findHalving(cells) : undefined, findLosses(cells)];
  return found.filter((pattern) => pattern !== undefined);
}
