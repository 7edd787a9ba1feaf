import { wonBy, type Answer } from '../../../problem/answer.js';
import type { HasHeaps, Heaps } from '../../../problem/heaps.js';
import { winningMove } from '../reference.js';

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return wonBy(winningMove(heaps, (x, y) => x >= 2n && (x & y) === 0n));
}
