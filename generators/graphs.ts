import type { Edge, Graph } from '../problem/graphs.js';
import type { Random } from '../problem/random.js';

function pairsOf(vertexCount: number, isDirected: boolean): Edge[] {
  const numbers = Array.from({ length: vertexCount }, (_, index) => index + 1);
  return numbers.flatMap((from) =>
    numbers.filter((to) => (isDirected ? to !== from : to > from)).map((to): Edge => [from, to]),
  );
}

/** Every graph on these numbered vertices, the empty one first. */
export function* everyGraph(vertexCount: number, isDirected = false): Generator<Graph> {
  const pairs = pairsOf(vertexCount, isDirected);
  for (let mask = 0n; mask < 1n << BigInt(pairs.length); mask++) {
    yield { vertexCount, edges: pairs.filter((_, index) => (mask >> BigInt(index)) & 1n), isDirected };
  }
}

export const pathGraph = (vertexCount: number): Graph => bandGraph(vertexCount, 1);

/** Requires: at least 3 vertices. */
export function cycleGraph(vertexCount: number): Graph {
  const path = pathGraph(vertexCount);
  return { ...path, edges: [...path.edges, [vertexCount, 1]] };
}

export function randomTree(random: Random, vertexCount: number): Graph {
  const path = pathGraph(vertexCount);
  return { ...path, edges: path.edges.map(([from, to]) => [random.int(1, from), to]) };
}

/** Tries `count` more edges, and leaves out those that are loops or are there already. */
export function withRandomEdges(random: Random, graph: Graph, count: number): Graph {
  const keyOf = ([from, to]: Edge): string => (graph.isDirected || from < to ? `${from} ${to}` : `${to} ${from}`);
  const edges = new Map(graph.edges.map((edge) => [keyOf(edge), edge]));
  for (let tries = 0; tries < count; tries++) {
    const edge: Edge = [random.int(1, graph.vertexCount), random.int(1, graph.vertexCount)];
    if (edge[0] !== edge[1]) edges.set(keyOf(edge), edge);
  }
  return { ...graph, edges: [...edges.values()] };
}

/** The graphs side by side, numbered on from one to the next. Requires: at least one. */
export function disjointUnion(parts: readonly Graph[]): Graph {
  let vertexCount = 0;
  const edges = parts.flatMap((part) => {
    const before = vertexCount;
    vertexCount += part.vertexCount;
    return part.edges.map(([from, to]): Edge => [before + from, before + to]);
  });
  return { vertexCount, edges, isDirected: parts[0]!.isDirected };
}

/** The same graph with its vertices and its edges in random order. */
export function scrambled(random: Random, graph: Graph): Graph {
  const numbers = random.shuffled(Array.from({ length: graph.vertexCount }, (_, index) => index + 1));
  return {
    ...graph,
    edges: random.shuffled(graph.edges.map(([from, to]): Edge => [numbers[from - 1]!, numbers[to - 1]!])),
  };
}

/** Each vertex has an edge to each of the next `width`. The walks through it are exponentially many. */
export function bandGraph(vertexCount: number, width: number, isDirected = false): Graph {
  const edges: Edge[] = [];
  for (let from = 1; from < vertexCount; from++) {
    for (let to = from + 1; to <= Math.min(vertexCount, from + width); to++) edges.push([from, to]);
  }
  return { vertexCount, edges, isDirected };
}
