import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ShareNim } from '../../problem/shares.js';
import { mistake, usualSolutions } from '../bundled.js';
import { describeHeaps } from '../heap-sums.js';
import { maximumValues, solve } from './grundy.js';

export const solutions: Solutions<ShareNim, Heaps> = {
  reference: { solve, reason: (position) => describeHeaps(position.heaps, maximumValues(position)) },
  ...usualSolutions('grundy', 'follows each heap down to where its value first appears', [
    mistake('allows-exact-share', 'lets a move take exactly p/q of a heap'),
    mistake('constant-cap', 'uses a remainder as the value, as if the limit on a move never changed'),
  ]),
};
