import { withHeaps } from '../../../problem/heaps.js';
import { heapsWithCounts, stepCounts } from '../../../problem/rational-heaps/coordinates.js';
import { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const wholeSteps = heapsWithCounts(withHeaps(position, [0n, 0n]), stepCounts(position));
  return solveRightly(withHeaps(position, wholeSteps));
};
