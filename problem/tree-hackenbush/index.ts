import { adjacencyLists } from '../graphs.js';
import { listedMoves } from '../listed-moves.js';
import type { Problem } from '../problem.js';
import { fromShape } from '../shape/game-input.js';
import shape from './input.shape';

/** Edge i joins u[i] and v[i]. In play, only the edges that still hang on the root are kept. */
export interface Tree {
  readonly n: number;
  readonly u: readonly number[];
  readonly v: readonly number[];
}

/** The edges that hang on vertex 1, from the root downwards. */
export function branches({ n, u, v }: Tree): [parent: number, child: number][] {
  const neighbours = Array.from({ length: n + 1 }, (): number[] => []);
  for (const [edge, one] of u.entries()) {
    neighbours[one]!.push(v[edge]!);
    neighbours[v[edge]!]!.push(one);
  }
  const found: [number, number][] = [[0, 1]];
  for (const [parent, child] of found)
    for (const next of neighbours[child]!) if (next !== parent) found.push([child, next]);
  return found.slice(1);
}

const treeOf = (n: number, edges: [number, number][]): Tree => ({
  n,
  u: edges.map(([u]) => u),
  v: edges.map(([, v]) => v),
});

export const input = fromShape<Tree>(shape, {
  noun: 'tree',
  labels: { n: 'vertices' },
  show: ({ u, v }) => u.map((one, edge) => `${one}-${v[edge]}`).join(' '),
  draw: (tree) => adjacencyLists(branches(tree)),
});

/** A move is the lower end of the edge that is cut. */
export const problem: Problem<Tree, number> = {
  id: 'tree-hackenbush',
  title: 'Tree Hackenbush',
  ...input,
  ...listedMoves<Tree, number>({
    moves: (tree) => branches(tree).map(([, child]) => child),
    play(tree, cut) {
      const uncut = branches(tree).filter(([, child]) => child !== cut);
      return treeOf(tree.n, branches(treeOf(tree.n, uncut)));
    },
    key: ({ u, v }) => `${u.join()} ${v.join()}`,
    name: (vertex) => `cutting off vertex ${vertex}`,
    inWords: (vertex) => `cuts off vertex ${vertex}`,
    ending: 'leaves only the root',
  }),
  asks: 'winner',
  words: { win: 'First', loss: 'Second' },
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
  legend: 'A position shows each vertex with its children. To move, type a vertex: the edge above it is cut.',
  samples: [
    { input: '3\n1 2\n3 1\n', note: 'The first player cuts one edge, and the second player cuts the other.' },
    { input: '4\n3 2\n1 3\n4 1\n', note: 'Cut the edge between 3 and 2. That leaves the tree of the first sample.' },
  ],
};
