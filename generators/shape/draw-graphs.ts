/** Trees and graphs of many structures. An edge list holds two ends for each edge, numbered from 0. */
import type { Random } from '../../problem/random.js';
import type { Graph } from '../../problem/shape/layout.js';
import type { Edge } from '../../problem/shape/rule.js';

export type ParentOf = (vertex: number, count: number, random: Random) => number;
/** Offers edges that give a graph its structure. It may offer too many, too few, or one twice. */
type Pattern = (vertices: number, edges: number, random: Random) => Iterable<[number, number]>;

export interface GraphPlan {
  /** The tree that holds the graph together, if a rule asks for one. */
  readonly parentOf: ParentOf;
  /** Where the vertices of that tree go. Default: they keep their numbers. */
  readonly treePlaces?: Int32Array;
  readonly pattern: Pattern;
  /** Whether some directed edges go against the pattern. Default: by chance. */
  readonly turnsSome?: boolean;
}

const ONE_TREE_CHANCE = 0.3;

export const TREES: Readonly<Record<string, ParentOf>> = {
  random: (vertex, _, random) => random.below(vertex),
  path: (vertex) => vertex - 1,
  star: () => 0,
  caterpillar: (vertex, count, random) => (2 * vertex < count ? vertex - 1 : random.below((count + 1) >> 1)),
  binary: (vertex) => (vertex - 1) >> 1,
  broom: (vertex, count) => Math.min(vertex - 1, (count - 1) >> 1),
  deep: (vertex, _, random) => vertex - 1 - random.below(Math.min(3, vertex)),
};

function* drawn(count: number, draw: () => [number, number]): Generator<[number, number]> {
  for (let index = 0; index < count; index++) yield draw();
}

export const GRAPHS: Readonly<Record<string, Pattern>> = {
  sparse: () => [],
  *dense(vertices) {
    for (let to = 1; to < vertices; to++) for (let from = 0; from < to; from++) yield [from, to];
  },
  *grid(vertices) {
    const width = Math.ceil(Math.sqrt(vertices));
    for (let vertex = 1; vertex < vertices; vertex++) {
      if (vertex % width > 0) yield [vertex - 1, vertex];
      if (vertex >= width) yield [vertex - width, vertex];
    }
  },
  *chain(vertices) {
    for (let step = 1; step < Math.min(vertices, 20); step++)
      for (let to = step; to < vertices; to++) yield [to - step, to];
  },
  components(vertices, edges, random) {
    const size = Math.ceil(vertices / random.int(2, 5));
    return drawn(2 * edges, () => {
      const from = random.int(0, vertices - 1);
      const first = from - (from % size);
      return [from, random.int(first, Math.min(vertices, first + size) - 1)];
    });
  },
};

/** A grid is held together by its rows and its first column. */
export const gridParent = (vertex: number, width: number): number => (vertex % width > 0 ? vertex - 1 : vertex - width);

const SPANNING_TREES: Readonly<Record<string, ParentOf>> = {
  chain: TREES.path!,
  dense: TREES.star!,
  grid: (vertex, count) => gridParent(vertex, Math.ceil(Math.sqrt(count))),
};

/** Requires: the structure is one of `GRAPHS`. */
export const planOf = (structure: string): GraphPlan => ({
  parentOf: SPANNING_TREES[structure] ?? TREES.random!,
  pattern: GRAPHS[structure]!,
});

export function treeEdges(vertices: number, edges: number, parentOf: ParentOf, random: Random): Int32Array {
  const ends = new Int32Array(2 * edges);
  for (let edge = 0; edge < edges; edge++) {
    ends[2 * edge] = parentOf(edge + 1, vertices, random);
    ends[2 * edge + 1] = edge + 1;
  }
  return ends;
}

/** The edges are shared out among one tree or more. The vertices that are left over have no edge. */
function forestEdges(vertices: number, edges: number, parentOf: ParentOf, random: Random): Int32Array {
  const mostTrees = Math.min(edges, vertices - edges);
  const aside = mostTrees > 1 && random.aside('forest');
  if (!aside || aside.chance(ONE_TREE_CHANCE)) return treeEdges(vertices, edges, parentOf, random);
  const lastEdges = shuffledRange(edges - 1, 0, aside).slice(0, aside.anyScale(1, mostTrees - 1));
  const ends = new Int32Array(2 * edges);
  let first = 0;
  for (const [before, last] of [...lastEdges.sort(), edges - 1].entries()) {
    const [size, root] = [last + 1 - first, first + before];
    const own = treeEdges(size + 1, size, parentOf, random).map((end) => root + end);
    ends.set(own, 2 * first);
    first = last + 1;
  }
  return ends;
}

/** Offers the rules' first edges, then the pattern's, then any. The rules say which may stay. Requires: such a graph is possible. */
export function graphEdges(graph: Graph, vertices: number, edges: number, plan: GraphPlan, random: Random): number[] {
  const { hasTwoWays, rules } = graph;
  const hasLoops = graph.mayHaveLoops && (vertices === 1 || random.chance(0.4));
  const turnsSome = plan.turnsSome ?? random.chance(0.4);
  const ends: number[] = [];
  const sieves = rules.flatMap((rule) => rule.admitting?.(graph, vertices) ?? []);
  const offer = (offered: Iterable<Edge>): void => {
    for (const [one, other] of offered) {
      if (ends.length === 2 * edges) return;
      const isTurned = hasTwoWays ? turnsSome && random.chance(0.5) : one > other;
      const [from, to] = isTurned ? [other, one] : [one, other];
      if ((from !== to || hasLoops) && sieves.every((admits) => admits(from, to))) ends.push(from, to);
    }
  };
  const placeOf = (vertex: number): number => plan.treePlaces?.[vertex] ?? vertex;
  for (const rule of rules) {
    const first = rule.firstEdges?.(vertices, (vertex) => plan.parentOf(vertex, vertices, random)) ?? [];
    offer(first.map(([from, to]) => [placeOf(from), placeOf(to)]));
  }
  offer(plan.pattern(vertices, edges, random));
  offer(drawn(4 * edges + 20, () => [random.below(vertices), random.below(vertices)]));
  // Random tries are slow to find the last free pairs of a nearly complete graph.
  while (ends.length < 2 * edges) {
    offer(GRAPHS.dense!(vertices, edges, random));
    if (hasTwoWays) offer([...GRAPHS.dense!(vertices, edges, random)].map(([from, to]) => [to, from]));
  }
  return ends;
}

export function shuffledRange(count: number, kept: number, random: Random): Int32Array {
  const range = new Int32Array(count);
  for (let place = 0; place < count; place++) {
    const other = place < kept ? place : kept + random.below(place + 1 - kept);
    range[place] = range[other]!;
    range[other] = place;
  }
  return range;
}

/** Labels, the order of the edges and their ends are each shuffled, or sometimes left in order. */
function shuffledColumns(ends: ArrayLike<number>, graph: Graph, vertices: number, random: Random): Float64Array[] {
  const isInOrder = random.chance(0.15);
  const shuffles = (): boolean => !isInOrder && random.chance(0.8);
  const edges = ends.length / 2;
  const labels = shuffledRange(vertices, shuffles() ? random.int(0, 1) : vertices, random);
  const order = shuffledRange(edges, shuffles() ? 0 : edges, random);
  const turning = !graph.isDirected && shuffles() ? random.pick([1, 2, 2, 2]) : 0;
  return columnsOf(ends, graph, { labels, order, turning }, random);
}

export interface Numbering {
  readonly labels: Int32Array;
  readonly order: Int32Array;
  /** Which edges have their ends swapped: 0 for none, 1 for all, and 2 for each by chance. */
  readonly turning: number;
}

export function columnsOf(
  ends: ArrayLike<number>,
  graph: Graph,
  { labels, order, turning }: Numbering,
  random: Random,
): Float64Array[] {
  const edges = order.length;
  const [from, to] = [new Float64Array(edges), new Float64Array(edges)];
  const { firstVertex } = graph;
  for (let edge = 0; edge < edges; edge++) {
    const place = 2 * order[edge]! + (turning === 2 ? random.below(2) : turning);
    from[edge] = firstVertex + labels[ends[place]!]!;
    to[edge] = firstVertex + labels[ends[place ^ 1]!]!;
  }
  return [from, to];
}

/** The edges of a DAG lead from lower numbers to higher. If its tree always grew from vertex 0, it would have only one source. */
function treePlacesFor({ isDirected, hasTwoWays }: Graph, vertices: number, random: Random): Int32Array | undefined {
  if (!isDirected || hasTwoWays) return undefined;
  const aside = random.aside('sources');
  return aside.chance(0.5) ? shuffledRange(vertices, 0, aside) : undefined;
}

export const structuresOf = (graph: Graph): string[] => Object.keys(graph.isForest ? TREES : GRAPHS);

/** The two columns of ends. Requires: such a graph is possible, and the structure is one of `structuresOf(graph)`. */
export function drawEdges(
  graph: Graph,
  vertices: number,
  edges: number,
  structure: string,
  random: Random,
): Float64Array[] {
  const ends =
    structure in TREES
      ? forestEdges(vertices, edges, TREES[structure]!, random)
      : graphEdges(
          graph,
          vertices,
          edges,
          { ...planOf(structure), treePlaces: treePlacesFor(graph, vertices, random) },
          random,
        );
  return shuffledColumns(ends, graph, vertices, random);
}
