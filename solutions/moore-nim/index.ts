import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { KHeaps } from '../../problem/k-heaps.js';
import { counted, listInWords } from '../../problem/text.js';
import { mistake, usualSolutions } from '../bundled.js';
import { bitsOf, placesWith, solve } from './reference.js';

function reason({ k, heaps }: KHeaps): string {
  const bits = bitsOf(heaps);
  const counts = bits.map((bit) => placesWith(heaps, bit).length);
  const uneven = counts.findIndex((count) => count % (k + 1) !== 0);
  return uneven < 0
    ? `every bit in a multiple of ${k + 1} heaps (from the top: ${listInWords(counts)})`
    : `the bit worth ${bits[uneven]} in ${counted(counts[uneven]!, 'heap')}, not a multiple of ${k + 1}`;
}

export const solutions: Solutions<KHeaps, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('reference', 'counts each bit modulo k + 1', [
    mistake('modulo-k', 'counts each bit modulo k'),
    mistake('fresh-heaps', 'fixes each bit separately, and so changes more than k heaps'),
  ]),
};
