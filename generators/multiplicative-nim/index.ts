import { gcd, isqrt, minOf } from '../../problem/arithmetic.js';
import { heapCount, largestHeap, MAX_HEAP } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { caseFormat, coprimeAtMost, MAX_MODULUS, theModulus } from '../../problem/multiplicative-nim/index.js';
import type { Multiplicative } from '../../problem/multiplicative-nim/rules.js';
import { inverse, productResidue } from '../../solutions/multiplicative-nim/grundy.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';

/** Longer lists are left to the edge cases, so that a file holds many moduli. */
const MAX_RANDOM_COUNT = 500;
const LARGEST_PRIME = 999_999_937n;
const FIRST_NINE_PRIMES = 223_092_870n;

/** Each heap is below the modulus with the given chance. The modulus is at most size + 2, so that every residue is in reach. */
function withSmallHeaps(chance: number): Family<Multiplicative> {
  return (random, size, subtask) => {
    const modulus = BigInt(random.anyScale(3, Math.min(size + 2, largest(subtask, theModulus))));
    const length = random.anyScale(1, Math.min(MAX_RANDOM_COUNT, largest(subtask, heapCount)));
    const draw = (): bigint => random.bigint(1, random.chance(chance) ? modulus - 1n : size);
    return { modulus, heaps: Array.from({ length }, () => coprimeAtMost(draw(), modulus)) };
  };
}

/** Gives one heap the residue that makes the product 1. */
function lost(family: Family<Multiplicative>): Family<Multiplicative> {
  return (random, size, subtask) => {
    const { modulus, heaps } = family(random, size, subtask);
    const place = random.int(0, heaps.length - 1);
    const residue = inverse(productResidue({ modulus, heaps: heaps.with(place, 1n) }), modulus);
    return { modulus, heaps: heaps.with(place, heaps[place]! - (heaps[place]! % modulus) + residue) };
  };
}

const [anyHeaps, merging] = [withSmallHeaps(0.3), withSmallHeaps(1)];

/** The last heap of a lost position, raised to the next size that is allowed. */
const nearMiss: Family<Multiplicative> = (...args) => {
  const { modulus, heaps } = lost(anyHeaps)(...args);
  let last = heaps.at(-1)! + 1n;
  while (gcd(last, modulus) !== 1n) last++;
  return { modulus, heaps: heaps.with(-1, last) };
};

/** The modulus grows with the heaps, so that a search runs out of time and not of stack. */
function lostPair(size: number): Multiplicative {
  const top = BigInt(size);
  const modulus = minOf([isqrt(top) + 2n, BigInt(MAX_MODULUS)]);
  const heap = top - ((top - 1n) % modulus);
  return { modulus, heaps: [heap, heap] };
}

export const generators: Generators<Multiplicative> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    lost: lost(anyHeaps),
    'near-miss': nearMiss,
    merging,
    'lost-merging': lost(merging),
    'lost-pair': (_, size) => lostPair(size),
  },
  hard: { family: 'lost-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [top, modulus] = [BigInt(largest(subtask, largestHeap)), BigInt(largest(subtask, theModulus))];
    const count = largest(subtask, heapCount);
    return {
      'large-moduli': [modulus, LARGEST_PRIME, FIRST_NINE_PRIMES].map((each) => ({
        modulus: each,
        heaps: [1n, coprimeAtMost(top, each)],
      })),
      'modulus-two': [{ modulus: 2n, heaps: [coprimeAtMost(top, 2n), 3n] }],
      'largest-merge': [{ modulus, heaps: [3n, ...Array<bigint>(count - 1).fill(modulus - 1n)] }],
      'most-heaps': [{ modulus, heaps: Array<bigint>(count).fill(coprimeAtMost(top, modulus)) }],
    };
  },
  enumerate: everyCase(caseFormat, { n: 3, heaps: 'size', modulus: 12 }),
  enumerationScope: 'with at most 3 heaps and a modulus of at most 12',
};
