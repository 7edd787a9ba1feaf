/** The trees and graphs that make solutions slow, and the ways to write one down. Each is named as in a report. */
import type { Random } from '../../../problem/random.js';
import { rulesAt } from '../../../problem/shape/known-rules.js';
import { connected } from '../../../problem/shape/rules/connected.js';
import { graphEdges, GRAPHS, gridParent, planOf, shuffledRange, treeEdges, TREES } from '../draw-graphs.js';
import type { GraphPlan, ParentOf } from '../draw-graphs.js';
import type { Graph } from '../../../problem/shape/layout.js';

/** Gives two ends for each edge, numbered from 0. Requires: such a graph is possible. */
export type GraphStyle = (graph: Graph, vertices: number, edges: number, random: Random) => ArrayLike<number>;
type Ordering = (count: number, random: Random) => Int32Array;

const STRIP_WIDTH = 10;
const MOST_MATCHINGS = 50;

const tree =
  (parentOf: ParentOf): GraphStyle =>
  (_, vertices, edges, random) =>
    treeEdges(vertices, edges, parentOf, random);

const TREE_STYLES: Readonly<Record<string, GraphStyle>> = {
  random: tree(TREES.random!),
  'a path': tree(TREES.path!),
  'a star': tree(TREES.star!),
  'a broom (a path that ends in a star)': tree(TREES.broom!),
  'a caterpillar (a path with leaves)': tree(TREES.caterpillar!),
  'a full binary tree': tree(TREES.binary!),
  'deep, with short branches': tree(TREES.deep!),
  'a spider (many long paths from one vertex)': tree((vertex, count) =>
    Math.max(0, vertex - Math.ceil(Math.sqrt(count))),
  ),
};

const planned =
  (plan: GraphPlan): GraphStyle =>
  (graph, vertices, edges, random) =>
    graphEdges(graph, vertices, edges, { ...plan, turnsSome: false }, random);

const named = (structure: string): GraphStyle => planned(planOf(structure));

/** It starts with the tree, as a connected graph does. */
const around =
  (parentOf: ParentOf, pattern: GraphPlan['pattern']): GraphStyle =>
  (graph, ...rest) => {
    const rules = rulesAt('graph', [...graph.rules.map(({ keyword }) => keyword), connected.keyword]);
    return planned({ parentOf, pattern })({ ...graph, rules }, ...rest);
  };

const GRAPH_STYLES: Readonly<Record<string, GraphStyle>> = {
  random: named('sparse'),
  'a path with short jumps': named('chain'),
  'a star, and random edges': around(TREES.star!, GRAPHS.sparse!),
  'a fan (a path whose first vertex is joined to all)': around(TREES.path!, function* (vertices) {
    for (let vertex = 2; vertex < vertices; vertex++) yield [0, vertex];
  }),
  'a long, narrow grid': around(
    (vertex) => gridParent(vertex, STRIP_WIDTH),
    function* (vertices) {
      for (let vertex = STRIP_WIDTH; vertex < vertices; vertex++)
        if (vertex % STRIP_WIDTH > 0) yield [vertex - STRIP_WIDTH, vertex];
    },
  ),
  'a square grid': named('grid'),
  'as dense as its edges allow': named('dense'),
  'a cycle with random chords, all degrees nearly equal': around(TREES.path!, function* (vertices, _, random) {
    if (vertices > 2) yield [vertices - 1, 0];
    for (let round = 0; round < MOST_MATCHINGS; round++) {
      const order = shuffledRange(vertices, 0, random);
      for (let place = 1; place < vertices; place += 2) yield [order[place - 1]!, order[place]!];
    }
  }),
  'a few large clusters': named('components'),
};

export const stylesFor = ({ isForest }: Graph): Readonly<Record<string, GraphStyle>> =>
  isForest ? TREE_STYLES : GRAPH_STYLES;

const inOrder: Ordering = (count, random) => shuffledRange(count, count, random);
const backwards: Ordering = (count, random) => inOrder(count, random).reverse();
const shuffled: Ordering = (count, random) => shuffledRange(count, 0, random);

export const LABELLINGS: Readonly<Record<string, Ordering>> = {
  'numbered at random': (count, random) => shuffledRange(count, 1, random),
  'numbered in order': inOrder,
  'numbered backwards': backwards,
  'numbered at random, even the first': shuffled,
};

export const EDGE_ORDERS: Readonly<Record<string, Ordering>> = {
  'listed at random': shuffled,
  'listed in order': inOrder,
  'listed backwards': backwards,
};

/** The values are those of `Numbering.turning`. */
export const TURNINGS: Readonly<Record<string, number>> = {
  'written either way round': 2,
  'written with the earlier vertex first': 0,
  'written with the later vertex first': 1,
};

export const DIRECTIONS: Readonly<Record<string, number>> = { 'directed forwards': 0, 'directed backwards': 1 };
