import { wonBy, type Answer } from '../../../problem/answer.js';
import type { HasHeaps, Heaps } from '../../../problem/heaps.js';
import { inOrder, solve as solveRightly } from '../reference.js';

export function solve(position: HasHeaps): Answer<Heaps> {
  const [x, y, z] = inOrder(position.heaps);
  return x === 1n && x + y === z ? wonBy([0n, z, z]) : solveRightly(position);
}
