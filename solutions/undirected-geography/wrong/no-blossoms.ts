import { NONE, type Augment } from '../blossoms.js';
import { matchTokenLast, moveToMate, type solve as solveRightly } from '../reference.js';

const augmentAsIfBipartite: Augment = (lists, mates, root) => {
  const seen = new Set<number>();
  function rematch(vertex: number): boolean {
    seen.add(vertex);
    for (const next of lists[vertex]!) {
      if (seen.has(next)) continue;
      seen.add(next);
      if (mates[next] !== NONE && !rematch(mates[next]!)) continue;
      [mates[vertex], mates[next]] = [next, vertex];
      return true;
    }
    return false;
  }
  rematch(root);
};

export const solve: typeof solveRightly = (position) =>
  moveToMate(position, matchTokenLast(position, augmentAsIfBipartite));
