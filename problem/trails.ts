/** The walk of a token in Geography: along edges, and never to a vertex where it has been. */
import { drawGraph, neighboursIn, type Graph } from './graphs.js';
import { onceForEach } from './once-for-each.js';
import { listInWords } from './text.js';

/** The vertices that a token has visited, in order. It stands on the last. */
export type Trail = readonly number[];

export const endOf = (trail: Trail): number => trail[trail.length - 1]!;

export function stepsFrom(graph: Graph, trail: Trail): number[] {
  return neighboursIn(graph)[endOf(trail)]!.filter((vertex) => !trail.includes(vertex));
}

export function whyNotStep(graph: Graph, trail: Trail, vertex: number): string | undefined {
  if (vertex < 1 || vertex > graph.vertexCount) return `the vertices are numbered 1 to ${graph.vertexCount}`;
  if (trail.includes(vertex)) return `the token has visited vertex ${vertex} already`;
  if (neighboursIn(graph)[endOf(trail)]!.includes(vertex)) return undefined;
  return `no edge leads from ${endOf(trail)} to ${vertex}`;
}

/** A search asks for it at every position. */
const edgeText = onceForEach(({ edges, isDirected }: Graph) =>
  edges.map((edge) => edge.join(isDirected ? '>' : '-')).join(' '),
);

/** The order in which a token made its visits does not matter. */
export function trailsKey(graph: Graph, trails: readonly Trail[]): string {
  return `${trails.map((trail) => `${endOf(trail)}:${trail.toSorted().join()}`).join(' ')} ${edgeText(graph)}`;
}

export function showTrails(graph: Graph, trails: readonly Trail[]): string {
  const tokens = trails.map(
    (trail) => `on ${endOf(trail)}${trail.length > 1 ? ` (after ${trail.slice(0, -1).join(' ')})` : ''}`,
  );
  return `${trails.length > 1 ? 'tokens' : 'token'} ${tokens.join(', ')}; edges ${edgeText(graph) || 'none'}`;
}

export function drawTrails(graph: Graph, trails: readonly Trail[]): string {
  const tokens = trails.map((trail, place) => {
    const before = trail.length > 1 ? ` Before that it visited ${listInWords(trail.slice(0, -1), Infinity)}.` : '';
    return `${trails.length > 1 ? `Token ${place + 1}` : 'The token'} is on ${endOf(trail)}.${before}`;
  });
  return [drawGraph(graph), ...tokens].join('\n');
}
