import { wonBy, type Answer } from '../../problem/answer.js';
import { maxOf } from '../../problem/arithmetic.js';
import type { Heaps } from '../../problem/heaps.js';
import type { KHeaps } from '../../problem/k-heaps.js';

/** The powers of two up to the largest heap, highest first. */
export function bitsOf(heaps: Heaps): bigint[] {
  const top = maxOf(heaps);
  const bits: bigint[] = [];
  for (let bit = 1n; bit <= top; bit *= 2n) bits.unshift(bit);
  return bits;
}

export function placesWith(heaps: Heaps, bit: bigint): number[] {
  const places: number[] = [];
  for (let place = 0; place < heaps.length; place++) if ((heaps[place]! & bit) !== 0n) places.push(place);
  return places;
}

/** Lowers fewer than `modulus` heaps so that every bit is in a multiple of `modulus` heaps. Nothing if that is so already. */
export function balancingMove(heaps: Heaps, modulus: number): Heaps | undefined {
  const after = [...heaps];
  // A heap that has lost a higher bit stays lower whatever its later bits are.
  const lowered = new Set<number>();
  for (const bit of bitsOf(heaps)) {
    for (const place of lowered) after[place]! &= ~bit;
    const holders = placesWith(after, bit);
    const surplus = holders.length % modulus;
    if (surplus === 0) continue;
    const missing = modulus - surplus;
    const flipped = missing <= lowered.size ? [...lowered].slice(0, missing) : holders.slice(0, surplus);
    for (const place of flipped) {
      after[place]! ^= bit;
      lowered.add(place);
    }
  }
  return lowered.size > 0 ? after : undefined;
}

/**
 * Cost: O(n · bits).
 * Checked against the rules' oracle in tests/solutions/k-heaps.test.ts.
 */
export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  return wonBy(balancingMove(heaps, k + 1));
}
