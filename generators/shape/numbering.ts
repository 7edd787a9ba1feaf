/** How the edges that were built are written down. */
import type { Random } from '../../problem/random.js';
import type { Graph } from '../../problem/shape/layout.js';
import { shuffledRange } from './structures/shuffled-range.js';

export interface Numbering {
  readonly labels: Int32Array;
  readonly order: Int32Array;
  /** Which edges have their ends swapped: 0 for none, 1 for all, and 2 for each by chance. */
  readonly turning: number;
}

/** Labels, the order of the edges and their ends are each shuffled, or sometimes left in order. */
export function randomNumbering(graph: Graph, vertices: number, edges: number, random: Random): Numbering {
  const isInOrder = random.chance(0.15);
  const shuffles = (): boolean => !isInOrder && random.chance(0.8);
  return {
    labels: shuffledRange(vertices, shuffles() ? random.int(0, 1) : vertices, random),
    order: shuffledRange(edges, shuffles() ? 0 : edges, random),
    turning: !graph.isDirected && shuffles() ? random.pick([1, 2, 2, 2]) : 0,
  };
}

/** The two columns of ends. */
export function columnsOf(
  ends: ArrayLike<number>,
  { firstVertex }: Graph,
  { labels, order, turning }: Numbering,
  random: Random,
): Float64Array[] {
  const edges = order.length;
  const [from, to] = [new Float64Array(edges), new Float64Array(edges)];
  for (let edge = 0; edge < edges; edge++) {
    const place = 2 * order[edge]! + (turning === 2 ? random.below(2) : turning);
    from[edge] = firstVertex + labels[ends[place]!]!;
    to[edge] = firstVertex + labels[ends[place ^ 1]!]!;
  }
  return [from, to];
}

/** For each edge as it is written, how far apart its ends were before they got their labels. */
export const edgeSpans = (ends: ArrayLike<number>, { order }: Numbering): Int32Array =>
  order.map((edge) => Math.abs(ends[2 * edge]! - ends[2 * edge + 1]!));
