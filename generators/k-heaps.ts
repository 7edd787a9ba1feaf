/** Inputs for the games in which a move chooses k of the heaps. */
import type { KHeaps } from '../problem/k-heaps.js';
import { everyHeaps } from './heaps.js';

export function equalHeaps(count: number, k: number, size: number): KHeaps {
  return { k, heaps: Array<bigint>(count).fill(BigInt(size)) };
}

/** Every position of at most `maxCount` heaps whose largest is `size`, with each k that `isAsked`. */
export function* everyKHeaps(
  size: number,
  maxCount: number,
  isAsked: (count: number, k: number) => boolean = () => true,
): Generator<KHeaps> {
  for (let count = 1; count <= maxCount; count++) {
    for (const heaps of everyHeaps(count, size)) {
      for (let k = 1; k <= count; k++) if (isAsked(count, k)) yield { k, heaps };
    }
  }
}
