import { withHeaps } from '../../../problem/heaps.js';
import { pairOf } from '../../../problem/two-heaps.js';
import { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const [x, y] = pairOf(position.heaps);
  if (x <= y) return solveRightly(position);
  const { outcome, moves } = solveRightly(withHeaps(position, [y, x]));
  return { outcome, moves: moves.map((move) => move.toReversed()) };
};
