import { wonBy } from '../../../problem/answer.js';
import { inOrder, solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const [x, y, z] = inOrder(position.heaps);
  return x === 1n && x + y === z ? wonBy([0n, z, z]) : solveRightly(position);
};
