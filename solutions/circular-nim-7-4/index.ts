import type { Circle } from '../../problem/circles.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { reference } from './reference.js';

export const solutions: Solutions<Circle, Heaps> = {
  reference,
  ...usualSolutions('reference', 'four patterns, and a greedy fill above a new minimum', [
    mistake('weak-inequalities', 'lets the strict inequalities of the third pattern be equalities'),
    mistake('first-minimum', 'reads only from the first of several smallest heaps'),
    mistake('keeps-minimum', 'looks only for moves that keep the smallest heap', WRONG_WHEN_LARGE),
  ]),
};
