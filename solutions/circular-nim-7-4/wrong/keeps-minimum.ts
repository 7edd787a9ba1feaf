import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { minOf } from '../../../problem/arithmetic.js';
import { solveBy } from '../../circles.js';
import { fillAbove, method } from '../method.js';

export function solve(circle: Circle): Answer<Heaps> {
  return solveBy({ ...method, targets: (reading) => fillAbove(reading, minOf(reading)) }, circle);
}
