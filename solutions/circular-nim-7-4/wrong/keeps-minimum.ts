import { minOf } from '../../../problem/arithmetic.js';
import { solveBy } from '../../circles.js';
import { fillAbove, method, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (circle) =>
  solveBy({ ...method, targets: (reading) => fillAbove(reading, minOf(reading)) }, circle);
