import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ShareNim } from '../../problem/shares.js';
import { mistake, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG } from '../bundled.js';
import { describeHeaps } from '../heap-sums.js';
import { minimumValues, solve } from './grundy.js';

export const solutions: Solutions<ShareNim, Heaps> = {
  reference: { solve, reason: (position) => describeHeaps(position.heaps, minimumValues(position)) },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'counts the smallest moves that empty each heap', PASSES),
    mistake('rounds-down', 'rounds the smallest take down', WRONG),
    mistake('logarithm', 'counts the moves with a floating-point logarithm', WRONG),
    mistake('counts-heaps', 'looks only at the number of non-empty heaps', WRONG),
  ],
};
