import { neighboursIn, type Graph } from '../graphs.js';
import { onceForEach } from '../once-for-each.js';

const FINISHED = Infinity;

/** Tarjan's algorithm, with a stack of its own because a path may be as long as the graph. */
function findComponents(graph: Graph): number[][] {
  const lists = neighboursIn(graph);
  const components: number[][] = [];
  const open: number[] = [];
  /** The earliest place in `open` that a vertex is known to reach. */
  const earliest = new Array<number | undefined>(lists.length).fill(undefined);
  const path: { vertex: number; place: number; edgesDone: number }[] = [];
  const enter = (vertex: number): void => {
    earliest[vertex] = open.length;
    path.push({ vertex, place: open.length, edgesDone: 0 });
    open.push(vertex);
  };

  for (let root = 1; root < lists.length; root++) {
    if (earliest[root] === undefined) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = lists[top.vertex]![top.edgesDone];
      if (next === undefined) {
        path.pop();
        if (earliest[top.vertex] !== top.place) continue;
        components.push(open.splice(top.place));
        for (const vertex of components.at(-1)!) earliest[vertex] = FINISHED;
      } else if (earliest[next] === undefined) enter(next);
      else {
        earliest[top.vertex] = Math.min(earliest[top.vertex]!, earliest[next]);
        top.edgesDone++;
      }
    }
  }
  return components;
}

/**
 * The strongly connected components, each after all that it has an edge to. Cost: O(n + m), and only once, although the limits
 * and the reference both ask for them.
 */
export const strongComponents: (graph: Graph) => readonly (readonly number[])[] = onceForEach(findComponents);
