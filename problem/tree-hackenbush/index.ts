import { Arrows } from '../arrows.js';
import { adjacencyLists } from '../graphs.js';
import { listedMoves } from '../listed-moves.js';
import type { Problem } from '../problem.js';
import { fromShape } from '../shape/games/game-input.js';
import shape from './input.shape';

/** Edge i joins u[i] and v[i]. In play, only the edges that still hang on the root are kept. */
export interface Tree {
  readonly n: number;
  readonly u: readonly number[];
  readonly v: readonly number[];
}

/** The edges that hang on vertex 1 without passing through `cut`, from the root downwards, each with the parent in `u`. */
export function rooted({ n, u, v }: Tree, cut = 0): Tree {
  const arrows = new Arrows(n, u.concat(v), v.concat(u));
  const [parents, children] = [[0], [1]];
  for (let place = 0; place < children.length; place++) {
    for (const next of arrows.endsFrom(children[place]!)) {
      if (next === parents[place] || next === cut) continue;
      parents.push(children[place]!);
      children.push(next);
    }
  }
  return { n, u: parents.slice(1), v: children.slice(1) };
}

const pairsOf = ({ u, v }: Tree): [number, number][] => u.map((one, edge) => [one, v[edge]!]);

export const input = fromShape<Tree>(shape, {
  noun: 'tree',
  labels: { n: 'vertices' },
  show: ({ u, v }) => u.map((one, edge) => `${one}-${v[edge]}`).join(' '),
  draw: (tree) => adjacencyLists(pairsOf(rooted(tree))),
});

/** A move is the lower end of the edge that is cut. */
export const problem: Problem<Tree, number> = {
  id: 'tree-hackenbush',
  title: 'Tree Hackenbush',
  ...input,
  ...listedMoves<Tree, number>({
    moves: (tree) => rooted(tree).v,
    play: rooted,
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
