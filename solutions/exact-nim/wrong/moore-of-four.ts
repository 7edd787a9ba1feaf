import type { Answer } from '../../../problem/answer.js';
import { isTwoOfFive } from '../../../problem/exact-nim/index.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { KHeaps } from '../../../problem/k-heaps.js';
import { balancingMove } from '../../moore-nim/reference.js';
import { bySorting, levelLargest, sortedMove } from '../reference.js';

export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  return bySorting(heaps, (sorted) => {
    if (!isTwoOfFive(sorted.length, k)) return sortedMove(sorted, k);
    return balancingMove(sorted.slice(0, 4), 3) && (sortedMove(sorted, k) ?? levelLargest(sorted, k, 0n));
  });
}
