import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { RationalHeaps } from '../../../problem/rational-heaps/rules.js';
import { solveWith } from '../grundy.js';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export function solve(position: RationalHeaps): Answer<Heaps> {
  return solveWith(position, (n) => BigInt(Math.floor(Number(n) * GOLDEN_RATIO)));
}
