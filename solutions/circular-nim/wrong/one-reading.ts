import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { solveBy } from '../../circles.js';
import { methodOf } from '../methods.js';

export function solve(circle: Circle): Answer<Heaps> {
  return solveBy(methodOf(circle), circle, (heaps) => [[...heaps.keys()]]);
}
