import { minOf } from '../../problem/arithmetic.js';
import type { Circle } from '../../problem/circles.js';
import { greedyFill, levelClasses, zeroXors } from '../circle-targets.js';
import { circleReference, type Method } from '../circles.js';

const NIM = zeroXors(1, 'an XOR of 0');
const LEVEL = levelClasses(1, 'all heaps equal');
const TAKE_ALL: Method = {
  conditions: [{ text: 'all heaps empty', holds: (heaps) => heaps.every((heap) => heap === 0n) }],
  targets: (heaps) => [heaps.map(() => 0n)],
};

const SPORADIC: Readonly<Record<string, Method>> = {
  '4 2': levelClasses(2, 'a = c and b = d'),
  '5 2': {
    conditions: [
      {
        text: 'b = e, a + b = c + d and no heap below b',
        holds: ([a, b, c, d, e]) => b === e && a + b === c + d && b <= minOf([a, c, d]),
      },
    ],
    targets: greedyFill('11111 10100 10010'),
  },
  '5 3': {
    conditions: [{ text: 'a = 0 and b = e = c + d', holds: ([a, b, c, d, e]) => a === 0n && b === e && b === c + d }],
    targets: greedyFill('01101 01011'),
  },
  '6 3': {
    conditions: [{ text: 'a - d = e - b = c - f', holds: ([a, b, c, d, e, f]) => a - d === e - b && a - d === c - f }],
    targets: greedyFill('100100 010010 001001 101010'),
  },
  '6 4': {
    conditions: [
      {
        text: 'a ^ c ^ e = 0 and d - a = b - e = f - c >= 0',
        holds: ([a, b, c, d, e, f]) => (a ^ c) === e && d >= a && d - a === b - e && d - a === f - c,
      },
    ],
    // With a and b kept, the new e settles the rest. Each guess keeps one more heap, or makes the difference 0.
    targets: ([a, b, c, d, e]) =>
      [b, e, a + b - d, a ^ c].map((newE) => [a, b, a ^ newE, a + b - newE, newE, (a ^ newE) + b - newE]),
  },
  '8 6': {
    conditions: [
      {
        text: 'a = 0, b = h = c + d = f + g and e = min(b, c + g)',
        holds: ([a, b, c, d, e, f, g, h]) =>
          a === 0n && b === h && b === c + d && b === f + g && e === minOf([b, c + g]),
      },
    ],
    targets: greedyFill('01101101 01011011 01010101', '01101101 01011011 01101011'),
  },
};

export function methodOf({ game }: Circle): Method {
  if (game.width === 1) return NIM;
  if (game.width === game.count - 1) return LEVEL;
  return game.width === game.count ? TAKE_ALL : SPORADIC[game.name]!;
}

export const reference = circleReference(methodOf);
export const { solve } = reference;
