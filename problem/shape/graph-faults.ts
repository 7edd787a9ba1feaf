import { counted } from '../text.js';
import type { Frame, Graph } from './layout.js';
import { endsOf, type Table } from './table.js';

/** `edge` is the place, from 0, of the edge to blame. */
export interface GraphFault {
  readonly edge: number;
  readonly reason: string;
}

class Components {
  private readonly parents: Int32Array;

  constructor(public count: number) {
    this.parents = new Int32Array(count).fill(-1);
  }

  rootOf(vertex: number): number {
    const { parents } = this;
    while (parents[vertex]! >= 0) vertex = parents[vertex]!;
    return vertex;
  }

  /** Returns whether the two were apart. A root holds minus its size, and the smaller tree goes under the larger. */
  join(one: number, other: number): boolean {
    const { parents } = this;
    const first = this.rootOf(one);
    const second = this.rootOf(other);
    if (first === second) return false;
    const larger = parents[first]! <= parents[second]! ? first : second;
    const smaller = first + second - larger;
    parents[larger]! += parents[smaller]!;
    parents[smaller] = larger;
    this.count--;
    return true;
  }
}

/** The ends as numbers below `count`, two an edge. Vertices with no edge may be left out, so that the arrays stay small. */
function numbered(
  given: readonly ArrayLike<number>[],
  vertices: number,
  first: number,
): { ends: Int32Array; count: number } {
  const ends = new Int32Array(2 * given[0]!.length);
  if (vertices <= ends.length + 1) {
    for (let place = 0; place < ends.length; place++) ends[place] = given[place & 1]![place >> 1]! - first;
    return { ends, count: vertices };
  }
  const numbers = new Map<number, number>();
  for (let place = 0; place < ends.length; place++) {
    const vertex = given[place & 1]![place >> 1]!;
    if (!numbers.has(vertex)) numbers.set(vertex, numbers.size);
    ends[place] = numbers.get(vertex)!;
  }
  return { ends, count: numbers.size };
}

/** Peels off the vertices that no edge enters. From any that is left, walking backwards leads into a cycle. */
function edgeOnDirectedCycle(ends: Int32Array, count: number): number | undefined {
  const entering = new Int32Array(count);
  const firstOut = new Int32Array(count).fill(-1);
  const nextOut = new Int32Array(ends.length / 2);
  for (const edge of nextOut.keys()) {
    entering[ends[2 * edge + 1]!]!++;
    nextOut[edge] = firstOut[ends[2 * edge]!]!;
    firstOut[ends[2 * edge]!] = edge;
  }
  const free = [...entering.keys()].filter((vertex) => entering[vertex] === 0);
  for (const vertex of free)
    for (let edge = firstOut[vertex]!; edge >= 0; edge = nextOut[edge]!)
      if (--entering[ends[2 * edge + 1]!]! === 0) free.push(ends[2 * edge + 1]!);
  if (free.length === count) return undefined;
  const wayIn = new Int32Array(count);
  for (const edge of nextOut.keys()) if (entering[ends[2 * edge]!]! > 0) wayIn[ends[2 * edge + 1]!] = edge;
  let vertex = entering.findIndex((left) => left > 0);
  for (let step = 0; step < count; step++) vertex = ends[2 * wayIn[vertex]!]!;
  return wayIn[vertex];
}

/** Why the edges are not such a graph, if they are not. Requires: their ends are vertices. Cost: O(edges * log(edges)). */
export function graphFault(
  graph: Omit<Graph, 'vertices'>,
  vertices: number,
  edges: Table | readonly Frame[],
): GraphFault | undefined {
  const { isSimple, isConnected, isDirected, isAcyclic, isTree } = graph;
  if (isConnected && edges.length < vertices - 1)
    return {
      edge: edges.length - 1,
      reason: `${counted(edges.length, 'edge')} cannot connect ${counted(vertices, 'vertex', 'vertices')}`,
    };
  if (!isSimple && !isConnected && !isAcyclic) return undefined;
  const given = endsOf(edges);
  const blame = (edge: number, what: string): GraphFault => ({
    edge,
    reason: `the edge ${given[0][edge]} ${given[1][edge]} ${what}`,
  });
  const { ends, count } = numbered(given, vertices, graph.firstVertex);
  const components = new Components(count);
  const seen = new Set<number>();
  for (let edge = 0; edge < edges.length; edge++) {
    const from = ends[2 * edge]!;
    const to = ends[2 * edge + 1]!;
    if (from === to && (isSimple || isAcyclic)) return blame(edge, 'joins a vertex to itself');
    if (isSimple && seen.size === seen.add(isDirected || from < to ? from * count + to : to * count + from).size)
      return blame(edge, 'is there twice');
    if (!components.join(from, to) && isAcyclic && !isDirected)
      return blame(edge, `closes a cycle${isTree ? ', so this is not a tree' : ''}`);
  }
  const onCycle = isAcyclic && isDirected ? edgeOnDirectedCycle(ends, count) : undefined;
  if (onCycle !== undefined) return blame(onCycle, 'is on a cycle');
  if (!isConnected || components.count <= 1) return undefined;
  let apart = 1;
  while (components.rootOf(apart) === components.rootOf(0)) apart++;
  return {
    edge: edges.length - 1,
    reason: `the graph is not connected: no path joins ${graph.firstVertex} and ${apart + graph.firstVertex}`,
  };
}
