import { edges, GRAPH_COUNTS, graphOf, graphValues, keepVertices, vertices, type Graph } from '../graphs.js';
import { perCase, perFile } from '../limits.js';
import { graph, int, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { drawTrails, endOf, showTrails, stepsFrom, trailsKey, whyNotStep, type Trail } from '../trails.js';
import { usualProblem } from '../usual-problem.js';

export interface Token {
  readonly graph: Graph;
  readonly trail: Trail;
}

export const tokenOn = (graph: Graph, start: number): Token => ({ graph, trail: [start] });

export const problem = usualProblem<Token, number>({
  id: 'undirected-geography',
  title: 'Undirected Geography',
  rules: {
    moves: ({ graph, trail }) => stepsFrom(graph, trail),
    whyIllegal: ({ graph, trail }, vertex) => whyNotStep(graph, trail, vertex),
    play: ({ graph, trail }, vertex) => ({ graph, trail: [...trail, vertex] }),
    key: ({ graph, trail }) => trailsKey(graph, [trail]),
  },
  caseFormat: shaped(rows({ ...GRAPH_COUNTS, start: int("the token's vertex", 1, 'n') }, graph('n', 'm')), {
    noun: 'graph',
    toPosition: (value) => tokenOn(graphOf(value), value.start),
    toValue({ graph, trail }) {
      const left = keepVertices(graph, (vertex) => vertex === endOf(trail) || !trail.includes(vertex));
      return { ...graphValues(left.graph), start: left.renumber(endOf(trail)) };
    },
    show: ({ graph, trail }) => showTrails(graph, [trail]),
    draw: ({ graph, trail }) => drawTrails(graph, [trail]),
  }),
  moveFormat: {
    read: (output) => output.integer('a vertex'),
    write: String,
    name: (vertex) => `vertex ${vertex}`,
    inWords: (vertex, { trail }) => `moves the token from vertex ${endOf(trail)} to vertex ${vertex}`,
    ending: 'leaves the token stuck',
  },
  size: vertices,
  tiny: { maxCases: 20, limits: [perCase(vertices, { min: 1, max: 10 })] },
  full: {
    maxCases: 100,
    limits: [
      perCase(vertices, { min: 1, max: 500 }),
      perCase(edges, { max: 5000 }),
      perFile(vertices, 2500),
      perFile(edges, 25_000),
    ],
  },
  symbols: { vertices: 'n', edges: '0 \\le m' },
  legend: 'A position shows each vertex with its neighbours. To move, type the vertex that the token goes to.',
  samples: [
    {
      input: '2\n4 3 2\n1 2\n2 3\n3 4\n3 3 1\n1 2\n2 3\n1 3\n',
      note: [
        'On the path, the token goes from 2 to 1, where it is stuck. Going to 3 would lose to the reply 4.',
        'On the triangle there are always exactly two moves, and the opponent makes the second.',
      ].join('\n'),
    },
  ],
});
