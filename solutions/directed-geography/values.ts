import { strongComponents } from '../../problem/directed-geography/components.js';
import { neighboursIn, type Graph } from '../../problem/graphs.js';
import { onceForEach } from '../../problem/once-for-each.js';
import { endOf, type Trail } from '../../problem/trails.js';

export type TrailValue = (trail: Trail) => number;

const UNKNOWN = -1;

/** The `count` least whole numbers that are not among the values. */
function leastMissing(values: readonly number[], count: number): number[] {
  const present = new Set(values);
  const missing: number[] = [];
  for (let value = 0; missing.length < count; value++) if (!present.has(value)) missing.push(value);
  return missing;
}

/** Values of trails that end among `members`. Requires: `startValues` is filled for every vertex that they lead out to. */
function componentValues(graph: Graph, members: readonly number[], startValues: readonly number[]): TrailValue {
  const size = members.length;
  const maskOf = (vertices: readonly number[]): number =>
    members.reduce((mask, member, place) => (vertices.includes(member) ? mask | (1 << place) : mask), 0);
  const lists = members.map((member) => neighboursIn(graph)[member]!);
  const inside = lists.map(maskOf);
  // Edges that leave give the same options whatever was visited, and those inside rule out at most size - 1 more values.
  const candidates = lists.map((list) => {
    const exitValues = list.filter((vertex) => !members.includes(vertex)).map((vertex) => startValues[vertex]!);
    return leastMissing(exitValues, size);
  });
  const known = new Int16Array(size << size).fill(UNKNOWN);

  function valueAt(place: number, visited: number): number {
    const state = (place << size) | visited;
    if (known[state] !== UNKNOWN) return known[state]!;
    const own = candidates[place]!;
    let ruledOut = 0;
    for (let rest = inside[place]! & ~visited; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const option = valueAt(31 - Math.clz32(bit), visited | bit);
      for (let rank = 0; rank < size && own[rank]! <= option; rank++) if (own[rank] === option) ruledOut |= 1 << rank;
    }
    return (known[state] = own[31 - Math.clz32(~ruledOut & (ruledOut + 1))]!);
  }

  return (trail) => valueAt(members.indexOf(endOf(trail)), maskOf(trail));
}

/**
 * The Grundy value of one token, at any point of its walk. All the positions of a game share one graph, so its tables are made once.
 * Requires: small components. Cost: O(2^c * c^3) for a component of c vertices, and O(c) an edge.
 */
export const trailValues = onceForEach((graph: Graph): TrailValue => {
  const byVertex = new Array<TrailValue>(graph.vertexCount + 1);
  const startValues = new Array<number>(graph.vertexCount + 1).fill(UNKNOWN);
  for (const members of strongComponents(graph)) {
    const valueOf = componentValues(graph, members, startValues);
    for (const member of members) [byVertex[member], startValues[member]] = [valueOf, valueOf([member])];
  }
  return (trail) => byVertex[endOf(trail)]!(trail);
});
