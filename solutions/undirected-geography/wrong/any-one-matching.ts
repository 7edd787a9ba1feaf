import type { Answer } from '../../../problem/answer.js';
import type { Token } from '../../../problem/undirected-geography/index.js';
import { neighboursIn } from '../../../problem/graphs.js';
import { augmentThroughBlossoms, NONE } from '../blossoms.js';
import { moveToMate } from '../reference.js';

export function solve(position: Token): Answer<number> {
  const lists = neighboursIn(position.graph);
  const mates = new Int32Array(lists.length);
  for (const vertex of lists.keys()) if (mates[vertex] === NONE) augmentThroughBlossoms(lists, mates, vertex);
  return moveToMate(position, mates);
}
