/** Inputs for the games in which a move chooses k of the heaps. */
import type { KHeaps } from '../problem/k-heaps.js';

export function equalHeaps(count: number, k: number, size: number): KHeaps {
  return { k, heaps: Array<bigint>(count).fill(BigInt(size)) };
}
