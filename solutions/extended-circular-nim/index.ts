import type { Circle } from '../../problem/circles.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { cppSolution, mistake, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG } from '../bundled.js';
import { reference } from './reference.js';

export const solutions: Solutions<Circle, Heaps> = {
  reference,
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('reference', 'a pattern for each of the eight games', PASSES),
    cppSolution('reference'),
    mistake('mixes-steps', 'lets one move use the heaps of both steps', WRONG),
    mistake(
      'zero-xors',
      'requires the three XORs of opposite heaps to be 0, although they only need to be equal',
      WRONG,
    ),
  ],
};
