import { ascending, minOf } from '../../problem/arithmetic.js';
import { isTwoOfFive } from '../../problem/exact-nim/index.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { countNonEmpty, type KHeaps } from '../../problem/k-heaps.js';
import { counted } from '../../problem/text.js';
import { mistake, usualSolutions } from '../bundled.js';
import { solve, sortedMove } from './reference.js';

function reason({ k, heaps }: KHeaps): string {
  if (isTwoOfFive(heaps.length, k)) {
    const sorted = heaps.toSorted(ascending);
    const lost = sortedMove(sorted, k)?.toSorted(ascending).join(' ');
    return `sorted heaps ${sorted.join(' ')}, from which the table finds ${lost ? `a move to the lost ${lost}` : 'no move to a lost position'}`;
  }
  if (2 * k > heaps.length) {
    const left = countNonEmpty(heaps);
    return `${counted(left, 'heap')} with stones, ${left < k ? 'too few for a move' : `and emptying ${k} ends the game`}`;
  }
  const least = minOf(heaps);
  const count = heaps.filter((heap) => heap === least).length;
  return `${counted(count, 'heap')} of the smallest size ${least}, ${count > k ? 'more' : 'no more'} than k = ${k}`;
}

export const solutions: Solutions<KHeaps, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('reference', 'lowers the k largest heaps to one size, with a table for five heaps', [
    mistake('empties-at-half', 'empties the k largest heaps even when 2k = n'),
    mistake('prints-sorted', 'prints the heaps in sorted order'),
    mistake('moore-of-four', "judges five heaps by Moore's rule on the four smallest"),
  ]),
};
