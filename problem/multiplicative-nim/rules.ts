import { gcd, minOf, productOf } from '../arithmetic.js';
import type { Heaps } from '../heaps.js';
import type { Rules } from '../rules.js';
import { counted } from '../text.js';

/** The heaps as the last move left them, before any merge. */
export interface Multiplicative {
  readonly modulus: bigint;
  readonly heaps: Heaps;
}

export interface Take {
  /** From 0. */
  readonly place: number;
  readonly stones: bigint;
}

export const willMerge = ({ modulus, heaps }: Multiplicative): boolean => heaps.every((heap) => heap < modulus);

const heapsInPlay = (position: Multiplicative): Heaps =>
  willMerge(position) ? [productOf(position.heaps)] : position.heaps;

export const rules: Rules<Multiplicative, Take> = {
  *moves(position) {
    const { modulus } = position;
    for (const [place, heap] of heapsInPlay(position).entries()) {
      for (let stones = minOf([heap, modulus]) - 1n; stones > 0n; stones--) {
        if (gcd(heap - stones, modulus) === 1n) yield { place, stones };
      }
    }
  },
  whyIllegal(position, { place, stones }) {
    const { modulus } = position;
    const heaps = heapsInPlay(position);
    const heap = heaps[place];
    if (heap === undefined) {
      const cause =
        heaps.length < position.heaps.length
          ? 'the heaps have merged into one'
          : `the position has ${counted(heaps.length, 'heap')}`;
      return `there is no heap ${place + 1}: ${cause}`;
    }
    if (stones < 1n || stones >= modulus) return `it takes ${stones}, and must take from 1 to ${modulus - 1n} stones`;
    if (stones >= heap) return `heap ${place + 1} has ${counted(heap, 'stone')}, and must keep at least one`;
    const factor = gcd(heap - stones, modulus);
    return factor === 1n ? undefined : `what is left of heap ${place + 1} shares the factor ${factor} with ${modulus}`;
  },
  play(position, { place, stones }) {
    const heaps = heapsInPlay(position);
    return { modulus: position.modulus, heaps: heaps.with(place, heaps[place]! - stones) };
  },
  isOver: ({ modulus, heaps }) => modulus === 2n || heaps.every((heap) => heap === 1n),
  key: ({ modulus, heaps }) => `${modulus} ${heaps.join()}`,
};
