import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { solveBy } from '../../circles.js';
import { fromMinimum, method } from '../method.js';

const lax = fromMinimum(
  'a = b, c = g, d = f and a + c = d + e',
  ([a, b, c, d, e, f, g]) => a === b && c === g && d === f && a + c === d + e,
);

export function solve(circle: Circle): Answer<Heaps> {
  return solveBy({ ...method, conditions: [...method.conditions, lax] }, circle);
}
