import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { KHeaps } from '../../../problem/k-heaps.js';
import { balancingMove } from '../reference.js';

export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  return wonBy(balancingMove(heaps, k));
}
