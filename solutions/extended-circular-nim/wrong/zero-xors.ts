import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { zeroXors } from '../../circle-targets.js';
import { solveBy } from '../../circles.js';
import { methodOf } from '../methods.js';

const tooStrict = zeroXors(3, 'a ^ d = b ^ e = c ^ f = 0');

export function solve(circle: Circle): Answer<Heaps> {
  return solveBy(circle.game.name === '6 2 {1,2}' ? tooStrict : methodOf(circle), circle);
}
