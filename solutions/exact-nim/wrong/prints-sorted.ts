import { wonBy, type Answer } from '../../../problem/answer.js';
import { ascending } from '../../../problem/arithmetic.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { KHeaps } from '../../../problem/k-heaps.js';
import { sortedMove } from '../reference.js';

export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  return wonBy(sortedMove(heaps.toSorted(ascending), k));
}
