import { edges, GRAPH_COUNTS, graphOf, graphValues, vertices } from '../graphs.js';
import { perCase, perFile, type Measure } from '../limits.js';
import { count, graph, int, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { drawTrails, endOf, showTrails } from '../trails.js';
import { usualProblem } from '../usual-problem.js';
import { strongComponents } from './components.js';
import { rules, tokensOn, type Slide, type Tokens } from './rules.js';

export const tokenCount: Measure<Tokens> = { label: 'tokens', of: ({ trails }) => trails.length };

export const verticesTimesTokens: Measure<Tokens> = {
  label: 'vertices times tokens',
  of: ({ graph, trails }) => graph.vertexCount * trails.length,
};

const componentSize: Measure<Tokens> = {
  label: 'vertices of a strongly connected component',
  of: ({ graph }) => strongComponents(graph).reduce((most, component) => Math.max(most, component.length), 0),
};

const shape = rows({ ...GRAPH_COUNTS, k: count('the number of tokens', 1) }, graph('n', 'm', { isDirected: true }), {
  starts: list('k', int("a token's vertex", 1, 'n'), 'the vertices of the tokens'),
});

export const problem = usualProblem<Tokens, Slide>({
  id: 'directed-geography',
  title: 'Directed Geography',
  rules,
  caseFormat: shaped(shape, {
    noun: 'graph',
    toPosition: (value) => tokensOn(graphOf(value, true), value.starts),
    toValue: ({ graph, trails }) => ({ ...graphValues(graph), starts: trails.map(endOf) }),
    show: ({ graph, trails }) => showTrails(graph, trails),
    draw: ({ graph, trails }) => drawTrails(graph, trails),
  }),
  moveFormat: {
    read: (output) => [output.integer('a token'), output.integer('a vertex')],
    write: (slide) => slide.join(' '),
    name: ([token, vertex]) => `moving token ${token} to vertex ${vertex}`,
    inWords: ([token, vertex], { trails }) =>
      `moves token ${token} from vertex ${endOf(trails[token - 1]!)} to vertex ${vertex}`,
    ending: 'leaves no token that can move',
  },
  size: vertices,
  tiny: { maxCases: 20, limits: [perCase(vertices, { min: 1, max: 9 }), perCase(verticesTimesTokens, { max: 12 })] },
  full: {
    maxCases: 100,
    limits: [
      perCase(vertices, { min: 1, max: 5000 }),
      perCase(tokenCount, { min: 1, max: 1000 }),
      perFile(vertices, 5000),
      perFile(edges, 100_000),
      perCase(componentSize, { max: 10 }),
    ],
  },
  symbols: {
    vertices: 'n',
    edges: '0 \\le m',
    tokens: 't',
    'vertices times tokens': 'n \\cdot t',
    'vertices of a strongly connected component': 'c',
  },
  timeLimitSeconds: 3,
  legend:
    'A position shows each vertex with the vertices that its edges lead to. ' +
    'To move, type the number of a token (the first is 1), and the vertex that it goes to.',
  samples: [
    {
      input: '2\n3 4 1\n1 2\n2 1\n2 3\n1 3\n1\n2 2 2\n1 2\n2 1\n1 2\n',
      note: [
        'In the first graph the token goes to vertex 3, where it is stuck. Going to 2 would let the opponent do that.',
        'In the second, each token can move once, whatever the other does, so the opponent has the last move.',
      ].join('\n'),
    },
  ],
});
