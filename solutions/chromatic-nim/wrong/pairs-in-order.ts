import type { Answer } from '../../../problem/answer.js';
import type { ChromaticNim } from '../../../problem/chromatic-nim/index.js';
import type { Heaps } from '../../../problem/heaps.js';
import { levelCounts } from '../counts.js';
import { solveWith } from '../reference.js';

export function solve(position: ChromaticNim): Answer<Heaps> {
  return solveWith(position, { ...levelCounts(position.colouring), selfPaired: () => 0n });
}
