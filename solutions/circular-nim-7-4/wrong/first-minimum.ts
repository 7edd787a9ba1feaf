import { minOf } from '../../../problem/arithmetic.js';
import { everyOrder, solveBy } from '../../circles.js';
import { method, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (circle) => {
  return solveBy(method, circle, (heaps) => {
    const first = heaps.indexOf(minOf(heaps));
    return everyOrder(heaps).filter(([start]) => start === first);
  });
};
