import type { Circle } from '../../problem/circles.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions } from '../bundled.js';
import { reference } from './reference.js';

export const solutions: Solutions<Circle, Heaps> = {
  reference,
  ...usualSolutions('reference', 'a pattern for each of the eight games', [
    mistake('mixes-steps', 'lets one move use the heaps of both steps'),
    mistake('zero-xors', 'requires the three XORs of opposite heaps to be 0, although they only need to be equal'),
  ]),
};
