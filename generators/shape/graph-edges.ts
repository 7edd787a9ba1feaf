/** Builds the edges of a tree or a graph in a structure, under the graph's rules. It gives two ends for each edge, numbered from 0. */
import type { Random } from '../../problem/random.js';
import { rulesAt } from '../../problem/shape/known-rules.js';
import type { Graph } from '../../problem/shape/layout.js';
import type { Edge } from '../../problem/shape/rule.js';
import { connected } from '../../problem/shape/rules/connected.js';
import { allPairs, type BuildGraph, type ParentOf } from './structures/graphs.js';
import { shuffledRange } from './structures/shuffled-range.js';

const ONE_TREE_CHANCE = 0.3;

export interface WantedGraph {
  readonly graph: Graph;
  readonly vertices: number;
  readonly edges: number;
  readonly build: BuildGraph;
  /** Chance may split a forest into many trees, turn directed edges round, and give a DAG many sources. */
  readonly isVaried: boolean;
}

function treeEdges(vertices: number, edges: number, parentOf: ParentOf, random: Random): Int32Array {
  const ends = new Int32Array(2 * edges);
  for (let edge = 0; edge < edges; edge++) {
    ends[2 * edge] = parentOf(edge + 1, vertices, random);
    ends[2 * edge + 1] = edge + 1;
  }
  return ends;
}

/** The edges are shared out among one tree or more. The vertices that are left over have no edge. */
function forestEdges({ vertices, edges, build: { parentOf }, isVaried }: WantedGraph, random: Random): Int32Array {
  const mostTrees = Math.min(edges, vertices - edges);
  const aside = isVaried && mostTrees > 1 && random.aside('forest');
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

/** The edges of a DAG lead from lower numbers to higher. If its tree always grew from vertex 0, it would have only one source. */
function treePlacesFor({ graph, vertices, build, isVaried }: WantedGraph, random: Random): Int32Array | undefined {
  if (!isVaried || build.needsTree || !graph.isDirected || graph.hasTwoWays) return undefined;
  const aside = random.aside('sources');
  return aside.chance(0.5) ? shuffledRange(vertices, 0, aside) : undefined;
}

function* randomPairs(count: number, vertices: number, random: Random): Generator<Edge> {
  for (let index = 0; index < count; index++) yield [random.below(vertices), random.below(vertices)];
}

/** Offers the rules' first edges, then the structure's, then any. The rules say which may stay, and may leave no room for enough. */
function graphEdges(wanted: WantedGraph, random: Random): number[] | undefined {
  const { graph, vertices, edges, build } = wanted;
  const { hasTwoWays } = graph;
  const keywords = graph.rules.map(({ keyword }) => keyword);
  const rules = build.needsTree ? rulesAt('graph', [...keywords, connected.keyword]) : graph.rules;
  const treePlaces = treePlacesFor(wanted, random);
  const hasLoops = graph.mayHaveLoops && (vertices === 1 || random.chance(0.4));
  const turnsSome = wanted.isVaried && random.chance(0.4);
  const ends: number[] = [];
  const sieves = rules.flatMap((rule) => rule.admitting?.(graph, vertices) ?? []);
  const offerOne = (from: number, to: number): void => {
    if (from === to && !hasLoops) return;
    for (const admits of sieves) if (!admits(from, to)) return;
    ends.push(from, to);
  };
  const offer = (offered: Iterable<Edge>): void => {
    for (const [one, other] of offered) {
      if (ends.length === 2 * edges) return;
      if (hasTwoWays ? turnsSome && random.chance(0.5) : one > other) offerOne(other, one);
      else offerOne(one, other);
    }
  };
  for (const rule of rules) {
    const first = rule.firstEdges?.(vertices, (vertex) => build.parentOf(vertex, vertices, random)) ?? [];
    offer(treePlaces ? first.map(([from, to]) => [treePlaces[from]!, treePlaces[to]!]) : first);
  }
  offer(build.otherEdges?.(vertices, edges, random) ?? []);
  offer(randomPairs(4 * edges + 20, vertices, random));
  // Random tries are slow to find the last free pairs of a nearly complete graph.
  while (ends.length < 2 * edges) {
    const before = ends.length;
    offer(allPairs(vertices));
    if (hasTwoWays) offer([...allPairs(vertices)].map(([from, to]) => [to, from]));
    if (ends.length === before) return undefined;
  }
  return ends;
}

/** Nothing if the rules admit too few edges. Requires: the structure is one of `structuresOfGraph`. */
export const buildEdges = (wanted: WantedGraph, random: Random): ArrayLike<number> | undefined =>
  wanted.graph.isForest ? forestEdges(wanted, random) : graphEdges(wanted, random);
