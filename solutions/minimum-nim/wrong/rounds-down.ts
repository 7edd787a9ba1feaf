import { solveHeaps } from '../../heap-sums.js';
import { minimumValues, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const values = minimumValues(position, ({ p, q }, heap) => heap - ((heap * p) / q || 1n));
  return solveHeaps(position.heaps, values);
};
