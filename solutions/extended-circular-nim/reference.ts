import { minOf } from '../../problem/arithmetic.js';
import type { Circle } from '../../problem/circles.js';
import { greedyFill, levelClasses, withClassXors, zeroXors } from '../circle-targets.js';
import { circleReference, type Method } from '../circles.js';

const TWO_NIMS = zeroXors(2, 'an XOR of 0 both in the odd and in the even places');
const OPPOSITES = 'every heap equal to the opposite one';

const METHODS: Readonly<Record<string, Method>> = {
  '6 2 {1,2}': {
    conditions: [
      { text: 'a ^ d = b ^ e = c ^ f', holds: ([a, b, c, d, e, f]) => (a ^ d) === (b ^ e) && (a ^ d) === (c ^ f) },
    ],
    targets(reading) {
      const [a, b, c, d, e, f] = reading;
      return [withClassXors(reading, 3, minOf([a ^ d, b ^ e, c ^ f]))];
    },
  },
  '6 3 {1,2}': levelClasses(3, OPPOSITES),
  '8 4 {1,3}': levelClasses(4, OPPOSITES),
  '6 2 {1,3}': TWO_NIMS,
  '8 2 {1,3}': TWO_NIMS,
  '8 6 {1,3}': levelClasses(2, 'a = c = e = g and b = d = f = h'),
  '7 4 {1,2}': {
    conditions: [
      {
        text: 'a = b = e, c = g, a + c = d + f and no heap below a',
        holds: ([a, b, c, d, e, f, g]) => a === b && a === e && c === g && a + c === d + f && a <= minOf([c, d, f]),
      },
    ],
    targets: greedyFill('1111111 0010011 0011001'),
  },
  '7 5 {1,2}': {
    conditions: [
      {
        text: 'a = 0 and b = c = f = g = d + e',
        holds: ([a, b, c, d, e, f, g]) => a === 0n && b === c && b === f && b === g && b === d + e,
      },
    ],
    targets: greedyFill('0110111 0111011'),
  },
};

export const methodOf = ({ game }: Circle): Method => METHODS[game.name]!;

export const reference = circleReference(methodOf);
export const { solve } = reference;
