import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ScoringNim } from '../../../problem/scoring-nim/index.js';
import { solve as solveRightly } from '../reference.js';

export function solve({ bonus, heaps }: ScoringNim): Answer<Heaps> {
  const [first = 0n, second] = heaps.filter((heap) => heap > 0n);
  return second === undefined
    ? { outcome: first + bonus, moves: [heaps.map(() => 0n)] }
    : solveRightly({ bonus, heaps });
}
