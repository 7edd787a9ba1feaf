import { minOf } from '../../problem/arithmetic.js';
import type { Heaps } from '../../problem/heaps.js';
import { greedyFill } from '../circle-targets.js';
import { circleReference, type Condition, type Method, type Reading } from '../circles.js';

/** A pattern counts only in a reading that starts at a smallest heap. */
export function fromMinimum(text: string, holds: Condition['holds']): Condition {
  return { text: `no heap below a, ${text}`, holds: (reading) => holds(reading) && reading[0] === minOf(reading) };
}

const fill = greedyFill('0011001 0010101 0010011', '0010101 0011011', '0100101 0011001 0101001 0010101');

/** Sets `floor` stones of every heap aside, and fills greedily above them. */
export function* fillAbove(reading: Reading, floor: bigint): Generator<Heaps> {
  for (const target of fill(reading.map((heap) => heap - floor))) yield target.map((heap) => heap + floor);
}

export const method: Method = {
  conditions: [
    fromMinimum(
      'a = b = 0 and c = g = d + e + f',
      ([a, b, c, d, e, f, g]) => a === 0n && b === 0n && c === g && c === d + e + f,
    ),
    { text: 'all heaps equal', holds: (reading) => reading.every((heap) => heap === reading[0]) },
    fromMinimum(
      'a = b, c = g, d = f, a + c = d + e and 0 < a < e',
      ([a, b, c, d, e, f, g]) => a === b && c === g && d === f && a + c === d + e && 0n < a && a < e,
    ),
    fromMinimum(
      'a = f, b + c = d + e = g + a, a < min(b, e) and a < max(c, d)',
      ([a, b, c, d, e, f, g]) => a === f && b + c === d + e && b + c === g + a && a < b && a < e && (a < c || a < d),
    ),
  ],
  *targets(reading) {
    const [, , c, d, e, , g] = reading;
    const low = minOf(reading);
    for (const floor of new Set([low, 0n, low - 1n, d + e - c, d + e - g])) {
      if (floor >= 0n && floor <= low) yield* fillAbove(reading, floor);
    }
  },
};

export const reference = circleReference(() => method);
export const { solve } = reference;
