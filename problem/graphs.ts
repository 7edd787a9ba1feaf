/** A graph given as a list of edges, with no loop and no edge twice. Vertices count from 1. */
import type { Measure } from './limits.js';
import { onceForEach } from './once-for-each.js';
import { count, int } from './shape/games/compose.js';

export type Edge = readonly [from: number, to: number];

export interface Graph {
  readonly vertexCount: number;
  readonly edges: readonly Edge[];
  readonly isDirected: boolean;
}

export interface HasGraph {
  readonly graph: Graph;
}

export const vertices: Measure<HasGraph> = { label: 'vertices', of: ({ graph }) => graph.vertexCount };
export const edges: Measure<HasGraph> = { label: 'edges', of: ({ graph }) => graph.edges.length };

const MAX_VERTICES = 1_000_000;

/** The `n m` with which a graph begins. */
export const GRAPH_COUNTS = { n: int('the number of vertices', 1, MAX_VERTICES), m: count('the number of edges', 0) };

/** A graph as a shape holds it. */
interface GraphValues {
  readonly n: number;
  readonly from: readonly number[];
  readonly to: readonly number[];
}

export function graphOf({ n, from, to }: GraphValues, isDirected = false): Graph {
  return { vertexCount: n, edges: from.map((vertex, edge) => [vertex, to[edge]!]), isDirected };
}

export function graphValues({ vertexCount, edges }: Graph): GraphValues {
  return { n: vertexCount, from: edges.map(([from]) => from), to: edges.map(([, to]) => to) };
}

/** Each list is made at its full length, because V8 reserves room for 17 items in a list that grows. */
function listNeighbours({ vertexCount, edges, isDirected }: Graph): number[][] {
  const counts = new Int32Array(vertexCount + 1);
  for (const edge of edges) {
    counts[edge[0]]!++;
    if (!isDirected) counts[edge[1]]!++;
  }
  const lists: number[][] = [];
  for (let vertex = 0; vertex <= vertexCount; vertex++) lists.push(new Array<number>(counts[vertex]!));
  counts.fill(0);
  for (const edge of edges) {
    lists[edge[0]]![counts[edge[0]]!++] = edge[1];
    if (!isDirected) lists[edge[1]]![counts[edge[1]]!++] = edge[0];
  }
  return lists;
}

/** Indexed by vertex; place 0 is empty. All the positions of a game share one graph, so its lists are made once. */
export const neighboursIn: (graph: Graph) => readonly (readonly number[])[] = onceForEach(listNeighbours);

export interface Subgraph {
  readonly graph: Graph;
  /** The new number of an old vertex, or 0 if it is gone. */
  readonly renumber: (vertex: number) => number;
}

export function keepVertices(graph: Graph, isKept: (vertex: number) => boolean): Subgraph {
  let vertexCount = 0;
  const numbers = Array.from({ length: graph.vertexCount + 1 }, (_, vertex) =>
    vertex > 0 && isKept(vertex) ? ++vertexCount : 0,
  );
  const kept = graph.edges
    .map(([from, to]): Edge => [numbers[from]!, numbers[to]!])
    .filter(([from, to]) => from > 0 && to > 0);
  return { graph: { ...graph, vertexCount, edges: kept }, renumber: (vertex) => numbers[vertex]! };
}

function drawLists(lists: Iterable<readonly [vertex: number, ends: readonly number[]]>): string {
  return [...lists]
    .map(([vertex, ends]) => `${vertex}: ${ends.toSorted((one, other) => one - other).join(' ') || '-'}`)
    .join('\n');
}

/** A line for each vertex with the ends of its arrows: "1: 2 5". Without `vertexCount`, only for the vertices that have one. */
export function adjacencyLists(arrows: readonly Edge[], vertexCount = 0): string {
  const ends = new Map(Array.from({ length: vertexCount }, (_, place) => [place + 1, [] as number[]]));
  for (const [from, to] of arrows) ends.set(from, [...(ends.get(from) ?? []), to]);
  return drawLists(ends);
}

/** The adjacency lists of the vertices that are shown, which keep their numbers. */
export function drawGraph(graph: Graph, isShown: (vertex: number) => boolean = () => true): string {
  const lists = [...neighboursIn(graph).entries()].filter(([vertex]) => vertex > 0 && isShown(vertex));
  return drawLists(lists.map(([vertex, ends]) => [vertex, ends.filter(isShown)] as const));
}
