import { wonBy, type Answer } from '../../../problem/answer.js';
import type { HasHeaps, Heaps } from '../../../problem/heaps.js';
import { lowestBit } from '../losses.js';
import { winningMove } from '../reference.js';

export function solve({ heaps }: HasHeaps): Answer<Heaps> {
  return wonBy(winningMove(heaps, (after) => new Set(after.map(lowestBit)).size === 1));
}
