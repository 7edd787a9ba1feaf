import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { Nim } from '../../../problem/nim/index.js';
import { solve as solveRightly, zeroingMove } from '../grundy.js';

export function solve(position: Nim): Answer<Heaps> {
  return position.heaps.some((heap) => heap > 1n) ? wonBy(zeroingMove(position.heaps)) : solveRightly(position);
}
