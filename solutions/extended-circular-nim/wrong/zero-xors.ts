import { zeroXors } from '../../circle-targets.js';
import { solveBy } from '../../circles.js';
import { methodOf, type solve as solveRightly } from '../reference.js';

const tooStrict = zeroXors(3, 'a ^ d = b ^ e = c ^ f = 0');

export const solve: typeof solveRightly = (circle) =>
  solveBy(circle.game.name === '6 2 {1,2}' ? tooStrict : methodOf(circle), circle);
