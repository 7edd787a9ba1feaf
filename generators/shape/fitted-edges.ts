/** The edges of a tree or a graph whose ends have conditions, such as `v == u + 1`. A random numbering would seldom meet them. */
import type { Random } from '../../problem/random.js';
import { INDEX_REGISTER, type Field, type Loop, type Registers } from '../../problem/shape/layout.js';
import { obstacleTo } from '../../problem/shape/obstacles.js';
import { buildEdges, type Fits, type WantedGraph } from './graph-edges.js';
import { columnsOf } from './numbering.js';
import type { ParentOf } from './structures/graphs.js';
import { shuffledRange } from './structures/shuffled-range.js';

const SHUFFLED_CHANCE = 0.8;
/** How often all the ways to find a parent are tried. In between, the way that worked last comes first. */
const FRESH_EVERY = 8;

export const hasConditionsOnEnds = ({ graph, body }: Loop): boolean =>
  graph !== undefined &&
  (body.slice(0, 2) as Field[]).some(({ conditions }) => conditions.some(({ isImplied }) => !isImplied));

/** Tries the parent that the structure asks for, and then those of the usual trees: paths, stars and heaps. */
function fittingParents(wished: ParentOf, fits: Fits): ParentOf {
  let [last, bestWay] = [0, 0];
  const ways: readonly ParentOf[] = [
    wished,
    (vertex, _, random) => vertex - 1 - random.below(Math.min(vertex, 2 << random.below(10))),
    (vertex) => Math.min(last + 1, vertex - 1),
    (vertex) => Math.min(last, vertex - 1),
    (vertex) => vertex - 1,
    () => 0,
  ];
  return (vertex, count, random) => {
    const first = vertex % FRESH_EVERY === 0 ? 0 : bestWay;
    let parent = 0;
    for (let step = 0; step < ways.length; step++) {
      parent = ways[(bestWay = (first + step) % ways.length)]!(vertex, count, random);
      if (fits(parent, vertex, vertex - 1) || fits(vertex, parent, vertex - 1)) break;
    }
    return (last = parent);
  };
}

/** `drawn` are kept if they fit. Otherwise the graph is built anew, with its vertices numbered in order, or backwards. */
export function fittedEdges(
  loop: Loop,
  wanted: Omit<WantedGraph, 'isVaried'>,
  drawn: Float64Array[],
  given: Registers,
  random: Random,
): Float64Array[] | undefined {
  const { graph, vertices, edges, build } = wanted;
  const [tail, head] = loop.body as [Field, Field];
  const registers = [...given];
  const fitsAsWritten: Fits = (from, to, edge) => {
    registers[INDEX_REGISTER] = edge + 1;
    return !obstacleTo(tail, from, registers) && !obstacleTo(head, to, registers);
  };
  for (const { previous } of loop.remembered) registers[previous!] = NaN;
  /** Turns round each edge that has no direction, and fits only that way. */
  const turned = (ends: Float64Array[]): Float64Array[] | undefined => {
    const [tails, heads] = ends as [Float64Array, Float64Array];
    for (let edge = 0; edge < edges; edge++) {
      const [from, to] = [tails[edge]!, heads[edge]!];
      if (fitsAsWritten(from, to, edge)) continue;
      if (graph.isDirected || !fitsAsWritten(to, from, edge)) return undefined;
      [tails[edge], heads[edge]] = [to, from];
    }
    return ends;
  };
  if (turned(drawn)) return drawn;
  const inOrder = shuffledRange(vertices, vertices, random);
  for (const labels of [inOrder, inOrder.toReversed()]) {
    const fits: Fits = (from, to, edge) =>
      fitsAsWritten(graph.firstVertex + labels[from]!, graph.firstVertex + labels[to]!, edge);
    const ends = buildEdges(
      { ...wanted, build: { ...build, parentOf: fittingParents(build.parentOf, fits) }, isVaried: false, fits },
      random,
    );
    // A condition on `index` ties each edge to its place.
    for (const kept of ends ? (random.chance(SHUFFLED_CHANCE) ? [0, edges] : [edges]) : []) {
      const result = turned(
        columnsOf(
          ends!,
          graph,
          { labels, order: shuffledRange(edges, kept, random), turning: graph.isDirected ? 0 : 2 },
          random,
        ),
      );
      if (result) return result;
    }
  }
  return undefined;
}
