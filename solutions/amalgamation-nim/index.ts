import type { Solutions } from '../../problem/game.js';
import type { HasHeaps, Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { describeXor } from '../sums.js';
import { inOrder, isException, solve } from './reference.js';

function reason({ heaps }: HasHeaps): string {
  const [x, y, z] = inOrder(heaps);
  const why = x < 2n ? 'the smallest is too small to be joined' : `the smaller two have ${x} & ${y} = ${x & y}`;
  return `heaps of ${describeXor([x, y, z])} (${why}, so the losing XOR is ${isException(x, y) ? 1 : 0})`;
}

/** The losing XOR of a position is not the one to aim at, because the move may change it. */
const working = (position: HasHeaps): string[] => [
  `The position has ${reason(position)}.`,
  'A move can change which XOR is losing. So try the moves that leave the XOR 0 or 1, joins too, and check what each leaves.',
];

export const solutions: Solutions<HasHeaps, Heaps> = {
  reference: { solve, reason, working },
  ...usualSolutions('reference', 'the XOR of the heaps, with one exception in the lowest bit', [
    mistake('plain-xor', 'plays ordinary Nim'),
    mistake('no-common-bit', 'misses the exception when the two smaller heaps are odd', WRONG_WHEN_LARGE),
    mistake('joins-single-stone', 'joins a heap of one stone to another'),
  ]),
};
