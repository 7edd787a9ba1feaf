import type { Edge, Graph } from '../problem/graphs.js';

/** Each vertex has an edge to each of the next `width`. The walks through it are exponentially many. */
export function bandGraph(vertexCount: number, width: number, isDirected = false): Graph {
  const edges: Edge[] = [];
  for (let from = 1; from < vertexCount; from++) {
    for (let to = from + 1; to <= Math.min(vertexCount, from + width); to++) edges.push([from, to]);
  }
  return { vertexCount, edges, isDirected };
}
