/** Builds the edges of a tree or a graph in a structure, under the graph's rules. It gives two ends for each edge, numbered from 0. */
import type { Random } from '../../problem/random.js';
import { rulesAt } from '../../problem/shape/known-rules.js';
import type { Graph } from '../../problem/shape/layout.js';
import type { Edge } from '../../problem/shape/rule.js';
import { connected } from '../../problem/shape/rules/connected.js';
import { allPairs, type BuildGraph, type ParentOf } from './structures/graphs.js';
import { shuffledRange } from './structures/shuffled-range.js';

const ONE_TREE_CHANCE = 0.3;
/** Conditions may refuse nearly all pairs. After so many in a row, no more are taken from the same source. */
const MOST_REFUSED = 5000;

/** Whether the conditions on the ends allow this as edge number `edge`, from 0. */
export type Fits = (from: number, to: number, edge: number) => boolean;

export interface WantedGraph {
  readonly graph: Graph;
  readonly vertices: number;
  readonly edges: number;
  readonly build: BuildGraph;
  /** Chance may split a forest into many trees, turn directed edges round, and give a DAG many sources. */
  readonly isVaried: boolean;
  readonly fits?: Fits;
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
function forestEdges({ graph, vertices, edges, build, isVaried }: WantedGraph, random: Random): Int32Array {
  const { parentOf } = (graph.rules.find((rule) => 'parentOf' in rule) ?? build) as BuildGraph;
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

function* turnedRound(offered: Iterable<Edge>): Generator<Edge> {
  for (const [from, to] of offered) yield [to, from];
}

/** Ends that are near each other, or near the first or the last vertex. */
function* nearPairs(count: number, vertices: number, random: Random): Generator<Edge> {
  for (let index = 0; index < count && vertices > 1; index++) {
    const [one, away] = [random.below(vertices), random.anyScale(0, vertices - 1)];
    yield [one, [(one + away) % vertices, (one + away) % vertices, away, vertices - 1 - away][index % 4]!];
  }
}

/** Offers the rules' first edges, then the structure's, then any. The rules say which may stay, and may leave no room for enough. */
function graphEdges(wanted: WantedGraph, random: Random): number[] | undefined {
  const { graph, vertices, edges, build, fits } = wanted;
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
    if (fits && !fits(from, to, ends.length / 2)) {
      if ((graph.isDirected && !hasTwoWays) || !fits(to, from, ends.length / 2)) return;
      [from, to] = [to, from];
    }
    for (const admits of sieves) if (!admits(from, to)) return;
    ends.push(from, to);
  };
  const bend = rules.find((rule) => 'bending' in rule)?.bending!(graph, vertices, edges, random);
  /** Edges that are bent must all be moved to the places of the tree, or they would not fit it. */
  const offer = (offered: Iterable<Edge>, places = bend && treePlaces): void => {
    let [refused, taken] = [0, ends.length];
    for (let [one, other] of offered) {
      if (ends.length > taken) [refused, taken] = [0, ends.length];
      if (ends.length === 2 * edges || (fits && refused++ > MOST_REFUSED)) return;
      if (bend) [one, other] = one <= other ? [bend(one, other), other] : [one, bend(other, one)];
      if (places) [one, other] = [places[one]!, places[other]!];
      if (hasTwoWays ? turnsSome && random.chance(0.5) : one > other) offerOne(other, one);
      else offerOne(one, other);
    }
  };
  for (const rule of rules)
    offer(rule.firstEdges?.(vertices, (vertex) => build.parentOf(vertex, vertices, random)) ?? [], treePlaces);
  offer(build.otherEdges?.(vertices, edges, random) ?? []);
  offer(randomPairs(4 * edges + 20, vertices, random));
  if (fits) offer(nearPairs(40 * edges, vertices, random));
  // Random tries are slow to find the last free pairs of a nearly complete graph.
  while (ends.length < 2 * edges) {
    const before = ends.length;
    offer(allPairs(vertices));
    if (hasTwoWays) offer(turnedRound(allPairs(vertices)));
    if (ends.length === before) return undefined;
  }
  return ends;
}

/** Nothing if the rules admit too few edges. Requires: the structure is one of `structuresOfGraph`. */
export const buildEdges = (wanted: WantedGraph, random: Random): ArrayLike<number> | undefined =>
  wanted.graph.isForest ? forestEdges(wanted, random) : graphEdges(wanted, random);
