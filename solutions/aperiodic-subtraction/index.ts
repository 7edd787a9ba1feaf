import type { Solutions } from '../../problem/game.js';
import type { HasHeaps, Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { describeHeaps } from '../heap-sums.js';
import { heapValues, solve } from './grundy.js';

export const solutions: Solutions<HasHeaps, Heaps> = {
  reference: { solve, reason: ({ heaps }) => describeHeaps(heaps, heapValues) },
  ...usualSolutions('grundy', 'reads each value from a sum of Fibonacci numbers', [
    mistake('short-period', 'assumes the period 34, which only the first values have', WRONG_WHEN_LARGE),
    mistake('golden-ratio', 'finds the lost heaps with the golden ratio in floating point', WRONG_WHEN_LARGE),
    mistake('won-or-lost', 'treats the values 1 and 2 alike'),
  ]),
};
