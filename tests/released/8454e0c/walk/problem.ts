import { fromShape, listedMoves, type Problem } from 'grundy-judge';
import shape from './input.shape';

/** The names of input.shape. Edge i joins u[i] and v[i]. */
interface Tree {
  readonly n: number;
  readonly u: readonly number[];
  readonly v: readonly number[];
}

export interface Position extends Tree {
  /** The vertices that the token has been on. It stands on the last. */
  readonly trail: readonly number[];
}

/** The vertex that the token goes to. */
export type Move = number;

/** Reading, writing, limits, tests and shrinking all follow from the shape. */
export const input = fromShape<Tree, Position>(shape, {
  noun: 'tree',
  labels: { n: 'vertices' },
  start: (tree) => ({ ...tree, trail: [1] }),
  show: ({ u, v, trail }) => `token on ${trail.at(-1)}, edges ${u.map((from, i) => `${from}-${v[i]}`).join(' ')}`,
});

export const problem: Problem<Position, Move> = {
  id: 'walk',
  title: 'Walk',
  ...input,
  // Backtracking, the check of the reference and the drill's opponent all come from these rules.
  ...listedMoves<Position, Move>({
    *moves({ u, v, trail }) {
      const here = trail.at(-1);
      for (const [i, from] of u.entries()) {
        const next = from === here ? v[i] : v[i] === here ? from : undefined;
        if (next !== undefined && !trail.includes(next)) yield next;
      }
    },
    play: (position, next) => ({ ...position, trail: [...position.trail, next] }),
    name: (next) => `going to ${next}`,
    inWords: (next) => `goes to ${next}`,
  }),
  // Drills show this in place of the statement's Input and Output.
  legend: 'A position shows the vertex with the token, and the edges. To move, type the vertex that the token goes to.',
  // Or 'winning-move-count', or 'grundy-value'.
  asks: 'winner',
  words: { win: 'Alice', loss: 'Bob' },
  timeLimitSeconds: 1,
  memoryLimitMiB: 256,
  samples: [
    { input: '4\n1 2\n3 2\n1 4\n', note: 'Alice goes to vertex 4, and Bob cannot move.' },
    { input: '3\n2 1\n2 3\n', note: 'Alice must go to vertex 2, and Bob goes on to 3.' },
  ],
};
