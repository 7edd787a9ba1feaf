import { wonBy, type Answer } from '../../problem/answer.js';
import { neighboursIn } from '../../problem/graphs.js';
import { endOf } from '../../problem/trails.js';
import type { Token } from '../../problem/undirected-geography/index.js';
import { augmentThroughBlossoms, NONE, type Mates } from './blossoms.js';

/** A maximum matching of the unvisited vertices and the token's, which leaves the token's out if any does. */
export function matchTokenLast({ graph, trail }: Token, augment = augmentThroughBlossoms): Mates {
  const visited = new Set(trail);
  // Edges back to the token are not needed, because its vertex is only ever the root of a search.
  const lists = neighboursIn(graph).map((list) => list.filter((vertex) => !visited.has(vertex)));
  const mates = new Int32Array(lists.length);
  for (let vertex = 1; vertex < lists.length; vertex++) {
    if (!visited.has(vertex) && mates[vertex] === NONE) augment(lists, mates, vertex);
  }
  augment(lists, mates, endOf(trail));
  return mates;
}

export function moveToMate({ trail }: Token, mates: Mates): Answer<number> {
  const mate = mates[endOf(trail)];
  return wonBy(mate === NONE ? undefined : mate);
}

/**
 * Cost: O(n^3).
 * Checked against the rules' oracle in tests/catalogue/games.test.ts and tests/solutions/geography.test.ts.
 */
export function solve(position: Token): Answer<number> {
  return moveToMate(position, matchTokenLast(position));
}
