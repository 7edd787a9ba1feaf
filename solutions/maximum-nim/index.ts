import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ShareNim } from '../../problem/shares.js';
import { cppSolution, mistake, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG } from '../bundled.js';
import { describeHeaps } from '../heap-sums.js';
import { maximumValues, solve } from './grundy.js';

export const solutions: Solutions<ShareNim, Heaps> = {
  reference: { solve, reason: (position) => describeHeaps(position.heaps, maximumValues(position)) },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'follows each heap down to where its value first appears', PASSES),
    cppSolution('grundy'),
    mistake('allows-exact-share', 'lets a move take exactly p/q of a heap', WRONG),
    mistake('constant-cap', 'uses a remainder as the value, as if the limit on a move never changed', WRONG),
  ],
};
