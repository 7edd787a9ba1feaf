import { Arrows } from '../arrows.js';
import { adjacencyLists } from '../graphs.js';
import { listedMoves } from '../listed-moves.js';
import type { Problem } from '../problem.js';
import { fromShape } from '../shape/games/game-input.js';
import shape from './input.shape';

/** Edge i leads from u[i] to v[i]. */
interface Graph {
  readonly n: number;
  readonly m: number;
  readonly u: readonly number[];
  readonly v: readonly number[];
}

export interface Token extends Graph {
  readonly at: number;
}

/** All the positions of a game share one graph, so its lists are made once. Its number keeps their keys apart. */
const known = new WeakMap<Graph['u'], { arrows: Arrows; id: number }>();
let graphCount = 0;

function listsOf({ n, u, v }: Graph): { arrows: Arrows; id: number } {
  if (!known.has(u)) known.set(u, { arrows: new Arrows(n, u, v), id: graphCount++ });
  return known.get(u)!;
}

export const input = fromShape<Graph, Token>(shape, {
  noun: 'graph',
  labels: { n: 'vertices', m: 'edges' },
  start: (graph) => ({ ...graph, at: 1 }),
  show: ({ at }) => `token on vertex ${at}`,
  draw: ({ n, u, v, at }) =>
    `${adjacencyLists(
      u.map((from, edge) => [from, v[edge]!]),
      n,
    )}\nThe token is on vertex ${at}.`,
});

export const problem: Problem<Token, number> = {
  id: 'token-game',
  title: 'Token Game',
  ...input,
  ...listedMoves<Token, number>({
    moves: (token) => listsOf(token).arrows.endsFrom(token.at),
    play: (token, at) => ({ ...token, at }),
    key: (token) => `${listsOf(token).id} ${token.at}`,
    canRepeat: true,
    name: (vertex) => `going to vertex ${vertex}`,
    inWords: (vertex) => `moves the token to vertex ${vertex}`,
    ending: 'leaves no move',
  }),
  asks: 'winner',
  starts: (token) => Array.from({ length: token.n }, (_, place) => ({ ...token, at: place + 1 })),
  words: { win: 'WIN', loss: 'LOSE', draw: 'DRAW' },
  timeLimitSeconds: 3,
  memoryLimitMiB: 512,
  legend: 'A position shows each vertex with the ends of its edges. To move, type the vertex that the token goes to.',
  samples: [
    {
      input: '5 5\n1 2\n2 1\n2 3\n3 4\n5 3\n',
      note: 'Vertex 4 has no move, so 3 wins, and 5 loses. From 2, going to 3 would lose, so the token goes between 1 and 2 for ever.',
    },
  ],
};
