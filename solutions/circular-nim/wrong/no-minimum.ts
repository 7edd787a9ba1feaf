import { solveBy, type Condition } from '../../circles.js';
import { methodOf, type solve as solveRightly } from '../reference.js';

const lax: Condition = { text: 'b = e and a + b = c + d', holds: ([a, b, c, d, e]) => b === e && a + b === c + d };

export const solve: typeof solveRightly = (circle) => {
  const method = methodOf(circle);
  return solveBy(circle.game.name === '5 2' ? { ...method, conditions: [lax] } : method, circle);
};
