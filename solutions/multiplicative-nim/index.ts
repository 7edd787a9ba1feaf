import type { Solutions } from '../../problem/game.js';
import type { Multiplicative, Take } from '../../problem/multiplicative-nim/rules.js';
import { listInWords } from '../../problem/text.js';
import { mistake, usualSolutions } from '../bundled.js';
import { productResidue, solve } from './grundy.js';

/** Only residues are shown: a merged heap may have a million digits. */
function reason(position: Multiplicative): string {
  const { modulus, heaps } = position;
  const residues = listInWords(
    heaps.map((heap) => heap % modulus),
    6,
  );
  return heaps.length === 1
    ? `one heap, which is ${residues} mod ${modulus}`
    : `heaps that are ${residues} mod ${modulus}, with the product ${productResidue(position)}`;
}

export const solutions: Solutions<Multiplicative, Take> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'the product of the heaps modulo m', [
    mistake('xor-of-heaps', 'treats the heaps as independent games'),
    mistake('fermat-inverse', "inverts by Fermat's theorem even when m is composite"),
    mistake('first-heap', 'always takes from the first heap, which may be too small'),
  ]),
};
