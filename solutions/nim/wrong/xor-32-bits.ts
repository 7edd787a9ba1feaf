import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { Nim } from '../../../problem/nim/index.js';
import { solve as solveRightly } from '../grundy.js';

export function solve({ play, heaps }: Nim): Answer<Heaps> {
  return solveRightly({ play, heaps: heaps.map((heap) => BigInt.asUintN(32, heap)) });
}
