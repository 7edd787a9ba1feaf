import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { KHeaps } from '../../../problem/k-heaps.js';
import { bySorting, levelLargest, sortedMove } from '../reference.js';

export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  return bySorting(heaps, (sorted) => (2 * k >= heaps.length ? levelLargest(sorted, k, 0n) : sortedMove(sorted, k)));
}
