import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { solveBy, type Condition } from '../../circles.js';
import { methodOf } from '../methods.js';

const lax: Condition = { text: 'b = e and a + b = c + d', holds: ([a, b, c, d, e]) => b === e && a + b === c + d };

export function solve(circle: Circle): Answer<Heaps> {
  const method = methodOf(circle);
  return solveBy(circle.game.name === '5 2' ? { ...method, conditions: [lax] } : method, circle);
}
