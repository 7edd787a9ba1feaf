import type { Answer } from '../../../problem/answer.js';
import type { ChromaticNim } from '../../../problem/chromatic-nim/index.js';
import type { Heaps } from '../../../problem/heaps.js';
import { levelCounts } from '../counts.js';
import { solveWith } from '../reference.js';

export function solve(position: ChromaticNim): Answer<Heaps> {
  const { colouring } = position;
  const counts = levelCounts(colouring);
  if (colouring.kind !== 'BEATTY') return solveWith(position, counts);
  const root = Math.sqrt(Number(colouring.radicand));
  return solveWith(position, { ...counts, red: (level) => BigInt(Math.floor(Number(level + 1n) / root)) });
}
