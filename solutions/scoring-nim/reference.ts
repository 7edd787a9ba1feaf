import type { Answer } from '../../problem/answer.js';
import { abs, ascending, sumOf } from '../../problem/arithmetic.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ScoringNim } from '../../problem/scoring-nim/index.js';

type Margins = (heaps: Heaps) => bigint;

function marginOfTwo(bonus: bigint, heaps: Heaps): bigint {
  const [larger = 0n, smaller = 0n] = heaps.toSorted(ascending).reverse();
  if (larger === smaller) return larger < 2n ? -bonus : 1n - abs(bonus + 1n);
  if (smaller === 0n) return larger === 1n ? 1n + bonus : larger - 1n + abs(bonus + 1n);
  return smaller === 1n ? larger - 1n + abs(bonus) : larger - smaller + abs(abs(bonus + 1n) - 1n);
}

/** The margins of all positions up to these heaps. A stone in a heap adds that heap's stride to a position's index. */
function tabulate(bonus: number, tops: readonly number[]): { margins: Int32Array; strides: number[] } {
  let size = 1;
  const strides = tops.map((top) => (size *= top + 1) / (top + 1));
  const margins = new Int32Array(size);
  // For each heap, the best -stones - margin among the positions that differ only by less in that heap.
  const bestBelow = strides.map((stride) => new Int32Array(stride));
  const digits = tops.map(() => 0);

  for (let index = 0, stones = 0; index < size; index++) {
    let best = index === 0 ? -bonus : -Infinity;
    for (let heap = 0; heap < tops.length; heap++) {
      if (digits[heap]! > 0) best = Math.max(best, stones + bestBelow[heap]![index % strides[heap]!]!);
    }
    margins[index] = best;
    for (let heap = 0; heap < tops.length; heap++) {
      const line = bestBelow[heap]!;
      const place = index % strides[heap]!;
      line[place] = digits[heap] === 0 ? -stones - best : Math.max(line[place]!, -stones - best);
    }
    let carry = 0;
    for (; carry < tops.length && digits[carry] === tops[carry]; digits[carry++] = 0) stones -= tops[carry]!;
    if (carry < tops.length) digits[carry]!++;
    stones++;
  }
  return { margins, strides };
}

/** A position may have a million moves, so only the best is built. Empty heaps stay out of the table. */
function solveByTable({ bonus, heaps }: ScoringNim): Answer<Heaps> {
  const places = [...heaps.keys()].filter((place) => heaps[place]! > 0n);
  const tops = places.map((place) => Number(heaps[place]));
  const { margins, strides } = tabulate(Number(bonus), tops);
  const last = margins.length - 1;
  const margin = margins[last]!;
  for (const [heap, place] of places.entries()) {
    for (let take = tops[heap]!; take > 0; take--) {
      if (take - margins[last - take * strides[heap]!]! !== margin) continue;
      return { outcome: BigInt(margin), moves: [heaps.with(place, heaps[place]! - BigInt(take))] };
    }
  }
  throw new Error(`no move reaches the margin ${margin}`);
}

/** With at most two heaps, some best move leaves 0, 1 or the size of the other heap. */
function* candidateMoves(heaps: Heaps): Generator<Heaps> {
  for (const [place, heap] of heaps.entries()) {
    for (const left of [0n, 1n, ...heaps]) if (left < heap) yield heaps.with(place, left);
  }
}

export function bestOf(heaps: Heaps, moves: Iterable<Heaps>, marginOf: Margins): Answer<Heaps> {
  const stones = sumOf(heaps);
  let best: { outcome: bigint; moves: Heaps[] } | undefined;
  for (const move of moves) {
    const outcome = stones - sumOf(move) - marginOf(move);
    if (!best || outcome > best.outcome) best = { outcome, moves: [move] };
  }
  return best!;
}

/**
 * Requires: at least one stone; with three or more non-empty heaps, a bonus of at most 10^9 either way.
 * Cost: O(1) for two heaps, otherwise O(n) for each smaller position.
 * Checked against the rules' oracle in tests/catalogue/games.test.ts, and tests/solutions/scoring-nim.test.ts.
 */
export function solve(position: ScoringNim): Answer<Heaps> {
  const { bonus, heaps } = position;
  if (heaps.filter((heap) => heap > 0n).length > 2) return solveByTable(position);
  return bestOf(heaps, candidateMoves(heaps), (left) => marginOfTwo(bonus, left));
}
