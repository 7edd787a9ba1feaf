import { solveBy } from '../../circles.js';
import { fromMinimum, method, type solve as solveRightly } from '../reference.js';

const lax = fromMinimum(
  'a = b, c = g, d = f and a + c = d + e',
  ([a, b, c, d, e, f, g]) => a === b && c === g && d === f && a + c === d + e,
);

export const solve: typeof solveRightly = (circle) =>
  solveBy({ ...method, conditions: [...method.conditions, lax] }, circle);
