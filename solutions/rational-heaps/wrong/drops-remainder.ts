import type { Answer } from '../../../problem/answer.js';
import { withHeaps, type Heaps } from '../../../problem/heaps.js';
import { heapsWithCounts, stepCounts } from '../../../problem/rational-heaps/coordinates.js';
import type { RationalHeaps } from '../../../problem/rational-heaps/rules.js';
import { solve as solveRightly } from '../grundy.js';

export function solve(position: RationalHeaps): Answer<Heaps> {
  const wholeSteps = heapsWithCounts(withHeaps(position, [0n, 0n]), stepCounts(position));
  return solveRightly(withHeaps(position, wholeSteps));
}
