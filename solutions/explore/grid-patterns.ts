/** Conjectures about a table with several heaps. Each is fitted on heaps up to half the largest, and must hold on all. */
import {
  asGiven,
  HEAP_ITSELF,
  isOnRay,
  predict,
  residues,
  type Beatty,
  type LinePattern,
  type Pair,
  type Pattern,
  type Ray,
  type Xor,
} from './patterns.js';
import { findValuePattern } from './row-patterns.js';
import { cellsWith, heapsAt, LOSS, type ValueTable } from './table.js';

const MIN_UP_TO = 3;
const MIN_UP_TO_FOR_PAIRS = 10;
const MAX_MODULUS = 64;
const MAX_GAP = 16;
const MAX_RAYS = 6;
const MAX_EXCEPTIONS = 6;
const MIN_PAIRS = 3;
const STEPS_TRIED = 32;

function fits(pattern: Pattern, table: ValueTable): boolean {
  const { cells, upTo } = table;
  const heaps = heapsAt(table, 0);
  for (let index = 0; index < cells.length; index++) {
    if (predict(pattern, heaps) !== asGiven(pattern.gives, cells[index]!)) return false;
    for (let heap = heaps.length - 1; heap >= 0 && ++heaps[heap]! > upTo; heap--) heaps[heap] = 0;
  }
  return true;
}

/** The heap itself, and its residues by each modulus that the first half shows whole. */
function plainTerms(upTo: number): Xor['terms'] {
  const largest = Math.min(MAX_MODULUS, Math.floor((upTo + 1) / 2));
  return [HEAP_ITSELF, ...Array.from({ length: largest - 1 }, (_, index) => residues(index + 2))];
}

/** Each heap's cells where the other heaps are empty. */
function loneHeapsOf({ cells, heaps, upTo }: ValueTable): Int32Array[] {
  return Array.from({ length: heaps }, (_, heap) => {
    const stride = (upTo + 1) ** (heaps - 1 - heap);
    return Int32Array.from({ length: upTo + 1 }, (_, size) => cells[size * stride]!);
  });
}

/** If the values are an XOR, each heap's term shows where the other heaps are empty. */
function xorOfValues(loneHeaps: readonly Int32Array[]): Xor[] {
  const terms: Xor['terms'][number][] = [];
  for (const alone of loneHeaps) {
    const isTerm = (term: Xor['terms'][number]): boolean =>
      alone.every((value, size) => value === (term ? predict(term, [size]) : 0));
    const plain = [null, ...plainTerms(alone.length - 1)].find(isTerm);
    const term = plain === undefined ? findValuePattern(alone) : plain;
    // The table is too short to show that a term stays constant from some size on.
    if (term === undefined || (term?.kind === 'period' && term.period === 1 && term.from > 1)) return [];
    terms.push(term);
  }
  return terms.some(Boolean) ? [{ kind: 'xor', gives: 'values', terms, hasMisereEnd: false }] : [];
}

function* xorsOfLosses(heaps: number, upTo: number): Generator<Xor> {
  for (const term of plainTerms(upTo)) {
    for (let chosen = 2 ** heaps - 1; chosen > 0; chosen--) {
      const terms = Array.from({ length: heaps }, (_, heap) => ((chosen >> heap) & 1 ? term : null));
      for (const hasMisereEnd of [false, true]) yield { kind: 'xor', gives: 'losses', terms, hasMisereEnd };
    }
  }
}

/** The first half of a table with two heaps. */
class Corner {
  readonly upTo: number;
  readonly losing: Pair[];

  constructor(private readonly table: ValueTable) {
    this.upTo = Math.floor(table.upTo / 2);
    this.losing = cellsWith(table, LOSS)
      .map((index) => heapsAt(table, index) as unknown as Pair)
      .filter((pair) => Math.max(...pair) <= this.upTo);
  }

  isLost(a: number, b: number): boolean {
    return this.table.cells[a * (this.table.upTo + 1) + b] === LOSS;
  }

  /** Exceptions that lie far out are the start of another pattern. */
  allows(exceptions: readonly Pair[]): boolean {
    return exceptions.length <= MAX_EXCEPTIONS && exceptions.every((pair) => 4 * Math.max(...pair) <= this.upTo);
  }

  /** How many pairs of the ray lie here, or 0 if one of them is not lost. */
  lossesOn({ start, step }: Ray): number {
    let count = 0;
    for (let [a, b] = start; a <= this.upTo && b <= this.upTo; a += step[0], b += step[1], count++)
      if (!this.isLost(a, b)) return 0;
    return count;
  }
}

function* beattyPairs(corner: Corner): Generator<Beatty> {
  for (let gap = 1; gap <= MAX_GAP; gap++) {
    const rule: Beatty = { kind: 'beatty', gives: 'losses', gap, exceptions: [] };
    const exceptions: Pair[] = [];
    for (let a = 0; a <= corner.upTo && corner.allows(exceptions); a++) {
      for (let b = 0; b <= corner.upTo; b++)
        if ((predict(rule, [a, b]) === LOSS) !== corner.isLost(a, b)) exceptions.push([a, b]);
    }
    const regular = corner.losing.filter((pair) => predict(rule, pair) === LOSS);
    if (corner.allows(exceptions) && regular.length >= 2 * MIN_PAIRS - 1) yield { ...rule, exceptions };
  }
}

function losingLines(corner: Corner): LinePattern[] {
  const rays: Ray[] = [];
  const exceptions: Pair[] = [];
  for (let rest = corner.losing; rest.length > 0;) {
    const start = rest[0]!;
    const [best] = rest
      .filter(([a, b]) => b >= start[1] && a + b > start[0] + start[1])
      .sort((one, other) => one[0] + one[1] - other[0] - other[1])
      .slice(0, STEPS_TRIED)
      .map(([a, b]): Ray => ({ start, step: [a - start[0], b - start[1]] }))
      .filter((ray) => corner.lossesOn(ray) >= MIN_PAIRS)
      .sort((one, other) => corner.lossesOn(other) - corner.lossesOn(one));
    if (best) rays.push(best);
    else exceptions.push(start);
    rest = best ? rest.filter(([a, b]) => !isOnRay(best, a, b)) : rest.slice(1);
    if (rays.length > MAX_RAYS || !corner.allows(exceptions)) return [];
  }
  return rays.length > 0 ? [{ kind: 'lines', gives: 'losses', rays, exceptions }] : [];
}

function* candidates(table: ValueTable, loneHeaps: readonly Int32Array[]): Generator<Pattern> {
  if (table.holds === 'values') yield* xorOfValues(loneHeaps);
  yield* xorsOfLosses(table.heaps, loneHeaps[0]!.length - 1);
  if (table.heaps !== 2 || table.upTo < MIN_UP_TO_FOR_PAIRS) return;
  const corner = new Corner(table);
  yield* beattyPairs(corner);
  yield* losingLines(corner);
}

/**
 * The patterns that fit, from the one that tells most. `loneHeaps` may reach beyond the table.
 * Checked in tests/solutions/explore/patterns.test.ts.
 */
export function* gridPatterns(table: ValueTable, loneHeaps = loneHeapsOf(table)): Generator<Pattern> {
  if (table.upTo < MIN_UP_TO) return;
  for (const pattern of candidates(table, loneHeaps)) if (fits(pattern, table)) yield pattern;
}
