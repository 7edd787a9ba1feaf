import { input } from '../../problem/token-game/index.js';
import { shapeGenerators } from '../from-shape.js';

/** Each vertex has two edges, so this many vertices reach the limit on edges. */
const BRAID_VERTICES = 100_000;

const drawn = shapeGenerators(input, {
  // One long line of play, in no order: each vertex is decided only after the next.
  'one-way'(random, n) {
    const order = random.shuffled(Array.from({ length: n }, (_, place) => place + 1));
    return { n, m: n - 1, u: order.slice(1), v: order.slice(0, -1), at: 1 };
  },
  // Each vertex leads to the next two, around a circle. Every vertex is a draw, so a search must try every line of play.
  braid(_random, size) {
    const n = Math.min(size, BRAID_VERTICES);
    const edges = Array.from(
      { length: 2 * n },
      (_, edge) => [edge >> 1, ((edge >> 1) + 1 + (edge % 2)) % n] as const,
    ).filter(([from, to]) => from !== to);
    return { n, m: edges.length, u: edges.map(([from]) => from + 1), v: edges.map(([, to]) => to + 1), at: 1 };
  },
});

export const generators = { ...drawn, hard: { family: 'braid', maxSize: BRAID_VERTICES } };
