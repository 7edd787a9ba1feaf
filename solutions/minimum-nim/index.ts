import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ShareNim } from '../../problem/shares.js';
import { cppSolution, mistake, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG, wrongProgram } from '../bundled.js';
import { describeHeaps } from '../heap-sums.js';
import { minimumValues, solve } from './grundy.js';

export const solutions: Solutions<ShareNim, Heaps> = {
  reference: { solve, reason: (position) => describeHeaps(position.heaps, minimumValues(position)) },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'counts the smallest moves that empty each heap', PASSES),
    cppSolution('grundy'),
    mistake('rounds-down', 'rounds down, not up, when it computes the fewest stones to take', WRONG),
    mistake('logarithm', 'counts the moves with a floating-point logarithm', WRONG),
    mistake('counts-heaps', 'looks only at the number of non-empty heaps', WRONG),
    wrongProgram('leaves-the-share.py', 'leaves p/q of a heap, when it should take p/q', WRONG),
    wrongProgram(
      'leaves-the-value.py',
      'confuses the Grundy value that it needs with the number of stones to leave',
      WRONG,
    ),
    wrongProgram('divides-first.cpp', 'divides by q before it multiplies, and loses the remainder', WRONG),
  ],
};
