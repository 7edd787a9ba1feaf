/** Heaps counted in steps, which is how the size of a position is measured. */
import { pairOf, type Pair } from '../two-heaps.js';
import { cross, type RationalHeaps } from './rules.js';

/** How many times each of the two steps can be taken. */
export function stepCounts({ basis: [first, second], heaps }: RationalHeaps): Pair {
  const determinant = cross(first, second);
  return [cross(pairOf(heaps), second) / determinant, cross(first, pairOf(heaps)) / determinant];
}

/** The heaps that have these step counts, and the same remainder as the position. */
export function heapsWithCounts(position: RationalHeaps, [a, b]: Pair): Pair {
  const [[p1, q1], [p2, q2]] = position.basis;
  const [x, y] = pairOf(position.heaps);
  const [oldA, oldB] = stepCounts(position);
  return [x + (a - oldA) * p1 + (b - oldB) * p2, y + (a - oldA) * q1 + (b - oldB) * q2];
}
