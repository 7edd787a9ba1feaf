import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { ScoringNim } from '../../../problem/scoring-nim/index.js';
import { solve as solveRightly } from '../reference.js';

export function solve({ bonus, heaps }: ScoringNim): Answer<Heaps> {
  return solveRightly({ bonus: -bonus, heaps });
}
