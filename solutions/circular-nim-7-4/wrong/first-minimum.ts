import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { minOf } from '../../../problem/arithmetic.js';
import { everyOrder, solveBy } from '../../circles.js';
import { method } from '../method.js';

export function solve(circle: Circle): Answer<Heaps> {
  return solveBy(method, circle, (heaps) => {
    const first = heaps.indexOf(minOf(heaps));
    return everyOrder(heaps).filter(([start]) => start === first);
  });
}
