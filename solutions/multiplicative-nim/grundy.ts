import { wonBy, type Answer } from '../../problem/answer.js';
import { willMerge, type Multiplicative, type Take } from '../../problem/multiplicative-nim/rules.js';

export const productResidue = ({ modulus, heaps }: Multiplicative): bigint =>
  heaps.reduce((product, heap) => (product * heap) % modulus, 1n);

/** By Euclid's algorithm. Requires: `value` is positive and coprime to `modulus`. */
export function inverse(value: bigint, modulus: bigint): bigint {
  return value === 1n ? 1n : modulus - (modulus * inverse(modulus % value, value) - 1n) / value;
}

/** The stones to take from a heap so that it is multiplied by `factor`, modulo `modulus`. */
export function stonesToScale(heap: bigint, factor: bigint, modulus: bigint): bigint {
  return (heap * (modulus + 1n - factor)) % modulus;
}

/** The method, given a way to invert. */
export function solveWith(invert: typeof inverse, position: Multiplicative): Answer<Take> {
  const { modulus, heaps } = position;
  const product = productResidue(position);
  if (product === 1n) return wonBy<Take>(undefined);
  if (willMerge(position)) return wonBy({ place: 0, stones: product - 1n });
  const place = heaps.findIndex((heap) => heap > modulus);
  return wonBy({ place, stones: stonesToScale(heaps[place]!, invert(product, modulus), modulus) });
}

/**
 * Cost: O(n + log m).
 * Checked against the rules, Grundy values included, in tests/solutions/multiplicative-nim.test.ts.
 */
export function solve(position: Multiplicative): Answer<Take> {
  return solveWith(inverse, position);
}
