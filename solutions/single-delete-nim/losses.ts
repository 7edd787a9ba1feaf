import type { Heaps } from '../../problem/heaps.js';

export interface Ruling {
  readonly isLost: boolean;
  /** What decided it. The heaps are w, x, y, z by rising lowest bit, and a, b, c, d are those bits. */
  readonly because: string;
}

type Four = readonly [bigint, bigint, bigint, bigint];

export const lowestBit = (value: bigint): bigint => value & -value;

/** Sorts by insertion, with each lowest bit found once: the search for a move spends most of its time here. */
function sortWithBits(heaps: Heaps): { sorted: Heaps; bits: Heaps } {
  const sorted = heaps.slice();
  const bits = heaps.slice();
  for (let next = 0; next < heaps.length; next++) {
    const heap = heaps[next]!;
    const bit = lowestBit(heap);
    let place = next;
    for (; place > 0 && bits[place - 1]! > bit; place--) {
      sorted[place] = sorted[place - 1]!;
      bits[place] = bits[place - 1]!;
    }
    sorted[place] = heap;
    bits[place] = bit;
  }
  return { sorted, bits };
}

export const byLowestBit = (heaps: Heaps): Heaps => sortWithBits(heaps).sorted;

const lost = (because: string): Ruling => ({ isLost: true, because });
const won = (because: string): Ruling => ({ isLost: false, because });
/** Whether `bits` has every bit strictly between two powers of two. */
const spans = (bits: bigint, low: bigint, high: bigint): boolean => (~bits & (high - 2n * low)) === 0n;

/** The bits above every heap's lowest that fewer than three of the four heaps have. Negative, because there are infinitely many. */
export function thinBits([w, x, y, z]: Heaps): bigint {
  return ~((w! & x! & (y! | z!)) | (y! & z! & (w! | x!))) & (-2n * lowestBit(z!));
}

function ruleOnFour(heaps: Heaps): Ruling {
  const { sorted, bits } = sortWithBits(heaps);
  const [w, x, y, z] = sorted as Four;
  const [a, b, c, d] = bits as Four;
  if (a === d) return lost('all four are the same');
  if (a === b) return won('a = b < d');
  if (b === d) return w & d ? won('a < b = d, and w has bit d') : lost('a < b = d, and w lacks bit d');
  if (b === c) return won('a < b = c < d');
  if (!(w & b)) return won('w lacks bit b');
  if (!spans(w | x, b, c)) return won('w and x both lack a bit between b and c');
  if (c === d) return (w | x) & d ? won('c = d, and w or x has bit d') : lost('c = d, and w and x both lack bit d');
  if (!(w & x & c)) return won('w or x lacks bit c');
  if (!spans((w & x) | (y & (w | x)), c, d)) return won('two of w, x and y lack a bit between c and d');
  if (!((w | x | y) & d)) return lost('w, x and y have the bits needed below d, and all lack bit d');
  if (!(w & x & y & d)) return won('some but not all of w, x and y have bit d');
  return (w | x | y | z) & lowestBit(thinBits(sorted))
    ? won('the first bit above d that is in fewer than three heaps is in one or two')
    : lost('the first bit above d that is in fewer than three heaps is in none');
}

/**
 * Requires: two to four heaps, none empty. Cost: O(1) operations on words.
 * Checked against a table made from the rules in tests/solutions/single-delete-nim.test.ts.
 */
export function ruleOn(heaps: Heaps): Ruling {
  if (heaps.length === 4) return ruleOnFour(heaps);
  if (heaps.length === 2) return heaps[0]! & heaps[1]! & 1n ? lost('both heaps are odd') : won('a heap is even');
  return new Set(heaps.map(lowestBit)).size === 1 ? lost('all three are the same') : won('they are not all the same');
}
