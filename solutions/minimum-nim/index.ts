import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ShareNim } from '../../problem/shares.js';
import { mistake, usualSolutions, wrongProgram } from '../bundled.js';
import { describeHeaps } from '../heap-sums.js';
import { minimumValues, solve } from './grundy.js';

export const solutions: Solutions<ShareNim, Heaps> = {
  reference: { solve, reason: (position) => describeHeaps(position.heaps, minimumValues(position)) },
  ...usualSolutions('grundy', 'counts the smallest moves that empty each heap', [
    mistake('rounds-down', 'rounds down, not up, when it computes the fewest stones to take'),
    mistake('logarithm', 'counts the moves with a floating-point logarithm'),
    mistake('counts-heaps', 'looks only at the number of non-empty heaps'),
    wrongProgram('leaves-the-share.py', 'leaves p/q of a heap, when it should take p/q'),
    wrongProgram('leaves-the-value.py', 'confuses the Grundy value that it needs with the number of stones to leave'),
    wrongProgram('divides-first.cpp', 'divides by q before it multiplies, and loses the remainder'),
  ]),
};
