import type { Circle } from '../../problem/circles.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions } from '../bundled.js';
import { reference } from './reference.js';

export const solutions: Solutions<Circle, Heaps> = {
  reference,
  ...usualSolutions('reference', 'a pattern for each game, tried in every reading of the circle', [
    mistake('one-reading', 'reads the circle only forwards from heap 1'),
    mistake('no-wrapping', 'misses the moves that pass from the last heap to the first'),
    mistake('no-minimum', 'does not check that b is the smallest heap when n = 5 and k = 2'),
  ]),
};
