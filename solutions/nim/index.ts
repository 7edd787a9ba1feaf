import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { Nim } from '../../problem/nim/index.js';
import { counted } from '../../problem/text.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { countOnes, solve } from './grundy.js';

/** In misère play, the XOR leads to a winning move only while two heaps have more than one stone. */
function reason({ play, heaps }: Nim): string {
  const large = heaps.filter((heap) => heap > 1n);
  if (play === 'NORMAL' || large.length > 1)
    return `${heaps.length === 1 ? 'a heap' : 'heaps'} of ${describeXor(heaps)}`;
  const ones = countOnes(heaps);
  const singles = counted(ones, 'single stone');
  return large.length === 1
    ? `one heap of ${large[0]} and ${singles}, so a move can leave only single stones, an odd number of them`
    : `only ${singles}, an ${ones % 2 === 1 ? 'odd' : 'even'} number`;
}

export const solutions: Solutions<Nim, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'the XOR of the heaps', [
    mistake('flips-for-misere', 'treats misère play as the opposite of normal play'),
    mistake('normal-endgame', 'plays the normal move even when it leaves only single stones'),
    mistake('xor-32-bits', 'keeps only 32 bits of each heap', WRONG_WHEN_LARGE),
    wrongProgram(
      'subtracts-the-xor.py',
      'lowers a heap to heap - s instead of heap ^ s, where s is the XOR of all heaps',
    ),
    wrongProgram('empty-is-single.py', 'counts an empty heap as a single stone'),
    wrongProgram('late-endgame.cpp', 'switches to misère play only when all heaps are below 2'),
  ]),
};
