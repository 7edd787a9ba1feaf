import { neighboursIn, type Graph } from '../graphs.js';
import type { Rules } from '../rules.js';

export interface Kayles {
  readonly graph: Graph;
  /** 1 for each vertex that is still there; place 0 is unused. */
  readonly present: Uint8Array;
}

export function wholeGraph(graph: Graph): Kayles {
  return { graph, present: new Uint8Array(graph.vertexCount + 1).fill(1, 1) };
}

export const rules: Rules<Kayles, number> = {
  *moves({ present }) {
    for (let vertex = 1; vertex < present.length; vertex++) if (present[vertex]) yield vertex;
  },
  whyIllegal({ graph, present }, vertex) {
    if (vertex < 1 || vertex > graph.vertexCount) return `the vertices are numbered 1 to ${graph.vertexCount}`;
    return present[vertex] ? undefined : 'it is deleted already';
  },
  play({ graph, present }, vertex) {
    const left = present.slice();
    for (const deleted of [vertex, ...neighboursIn(graph)[vertex]!]) left[deleted] = 0;
    return { graph, present: left };
  },
  // Positions of different graphs meet in one memo.
  key: ({ graph, present }) => `${present.join('')} ${graph.edges.join(' ')}`,
  *parts(position) {
    for (const { vertices } of componentsOf(position)) {
      const present = new Uint8Array(position.present.length);
      for (const vertex of vertices) present[vertex] = 1;
      yield { graph: position.graph, present };
    }
  },
};

export interface Component {
  readonly shape: 'path' | 'cycle' | 'other';
  /** Of a path, in order from one end. */
  readonly vertices: readonly number[];
}

export function componentsOf({ graph, present }: Kayles): Component[] {
  const lists = neighboursIn(graph);
  const degrees = new Int32Array(present.length);
  for (const edge of graph.edges) {
    degrees[edge[0]]! += present[edge[1]]!;
    degrees[edge[1]]! += present[edge[0]]!;
  }
  const unseen = present.slice();

  function reachedFrom(start: number): number[] {
    const vertices = [start];
    unseen[start] = 0;
    for (const vertex of vertices) {
      for (const neighbour of lists[vertex]!) {
        if (unseen[neighbour]) vertices.push(neighbour);
        unseen[neighbour] = 0;
      }
    }
    return vertices;
  }

  const components: Component[] = [];
  // Searches start from ends first, so that a path is listed in order.
  for (const maxDegree of [1, Infinity]) {
    for (let start = 1; start <= graph.vertexCount; start++) {
      if (!unseen[start] || degrees[start]! > maxDegree) continue;
      const vertices = reachedFrom(start);
      const isBranched = vertices.some((vertex) => degrees[vertex]! > 2);
      components.push({ shape: isBranched ? 'other' : maxDegree === 1 ? 'path' : 'cycle', vertices });
    }
  }
  return components;
}
