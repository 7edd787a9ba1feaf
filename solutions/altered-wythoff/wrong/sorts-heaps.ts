import type { AlteredWythoff } from '../../../problem/altered-wythoff/rules.js';
import type { Answer } from '../../../problem/answer.js';
import { withHeaps, type Heaps } from '../../../problem/heaps.js';
import { pairOf } from '../../../problem/two-heaps.js';
import { solve as solveRightly } from '../reference.js';

export function solve(position: AlteredWythoff): Answer<Heaps> {
  const [x, y] = pairOf(position.heaps);
  if (x <= y) return solveRightly(position);
  const { outcome, moves } = solveRightly(withHeaps(position, [y, x]));
  return { outcome, moves: moves.map((move) => move.toReversed()) };
}
