import type { Circle } from '../../problem/circles.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import {
  cppSolution,
  mistake,
  PASSES,
  referenceSolver,
  SEARCHES_PASS_TINY,
  WRONG,
  WRONG_WHEN_LARGE,
} from '../bundled.js';
import { reference } from './reference.js';

export const solutions: Solutions<Circle, Heaps> = {
  reference,
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('reference', 'four patterns, and a greedy fill above a new minimum', PASSES),
    cppSolution('reference'),
    mistake('weak-inequalities', 'lets the strict inequalities of the third pattern be equalities', WRONG),
    mistake('first-minimum', 'reads only from the first of several smallest heaps', WRONG),
    mistake('keeps-minimum', 'looks only for moves that keep the smallest heap', WRONG_WHEN_LARGE),
  ],
};
