import { neighboursIn } from '../../../problem/graphs.js';
import { augmentThroughBlossoms, NONE } from '../blossoms.js';
import { moveToMate, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const lists = neighboursIn(position.graph);
  const mates = new Int32Array(lists.length);
  for (const vertex of lists.keys()) if (mates[vertex] === NONE) augmentThroughBlossoms(lists, mates, vertex);
  return moveToMate(position, mates);
};
