import { input } from '../../problem/token-game/index.js';
import { shapeGenerators } from '../from-shape.js';

export const generators = shapeGenerators(input, {
  // One long line of play, in no order: each vertex is decided only after the next.
  'one-way'(random, n) {
    const order = random.shuffled(Array.from({ length: n }, (_, place) => place + 1));
    return { n, m: n - 1, u: order.slice(1), v: order.slice(0, -1), at: 1 };
  },
});
