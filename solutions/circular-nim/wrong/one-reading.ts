import { solveBy } from '../../circles.js';
import { methodOf, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (circle) => solveBy(methodOf(circle), circle, (heaps) => [[...heaps.keys()]]);
