import { expect, test } from 'vitest';
import { buildEdges } from '../../../generators/shape/graph-edges.js';
import { GRAPHS } from '../../../generators/shape/structures/graphs.js';
import { Random } from '../../../problem/random.js';
import { shapeOf } from '../../problem/shape/examples.js';

test.each(GRAPHS)('building a $name graph ends when its rules admit no more edges', ({ build }) => {
  const { graph } = shapeOf('n:4 m:0..6\ngraph n m simple { u v }').whole.layout.block.at(-1);
  const built = (edges: number) => buildEdges({ graph, vertices: 4, edges, build, isVaried: true }, new Random(1));
  expect(built(6)).toHaveLength(12);
  expect(built(7)).toBeUndefined();
});
