import { drawGraph, GRAPH_COUNTS, graphOf, graphValues, keepVertices, neighboursIn, vertices } from '../graphs.js';
import { perCase, perFile, type Measure } from '../limits.js';
import { onceForEach } from '../once-for-each.js';
import { graph, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { listInWords } from '../text.js';
import { usualProblem } from '../usual-problem.js';
import { componentsOf, rules, wholeGraph, type Kayles } from './rules.js';

export const LARGEST_BRANCHED = 26;

/** Two limits ask for them, each several times. */
const branched = onceForEach((position: Kayles) => componentsOf(position).filter(({ shape }) => shape === 'other'));

export const branchedCount: Measure<Kayles> = {
  label: 'branched components',
  of: (position) => branched(position).length,
};

export const branchedSize: Measure<Kayles> = {
  label: 'vertices of a branched component',
  of: (position) => branched(position).reduce((most, component) => Math.max(most, component.vertices.length), 0),
};

function pickInWords(vertex: number, { graph, present }: Kayles): string {
  const all = neighboursIn(graph)[vertex]!;
  const neighbours = all.filter((other) => present[other]).sort((one, other) => one - other);
  if (neighbours.length === 0) return `deletes vertex ${vertex}`;
  return `deletes vertex ${vertex} and its ${neighbours.length > 1 ? 'neighbours' : 'neighbour'} ${listInWords(neighbours)}`;
}

export const problem = usualProblem<Kayles, number>({
  id: 'node-kayles',
  title: 'Node Kayles',
  rules,
  caseFormat: shaped(rows(GRAPH_COUNTS, graph('n', 'm')), {
    noun: 'graph',
    toPosition: (value) => wholeGraph(graphOf(value)),
    toValue: (position) => graphValues(keepVertices(position.graph, (vertex) => position.present[vertex] === 1).graph),
    show(position) {
      const left = position.graph.edges.filter((edge) => edge.every((vertex) => position.present[vertex]));
      return `vertices ${[...rules.moves(position)].join(' ')}; edges ${left.map((edge) => edge.join('-')).join(' ') || 'none'}`;
    },
    draw: ({ graph, present }) => drawGraph(graph, (vertex) => present[vertex] === 1) || 'No vertex is left.',
  }),
  moveFormat: {
    read: (output) => output.integer('a vertex'),
    write: String,
    name: (vertex) => `vertex ${vertex}`,
    inWords: pickInWords,
    ending: 'deletes all that is left',
  },
  size: vertices,
  tiny: { maxCases: 20, limits: [perCase(vertices, { min: 1, max: 10 })] },
  full: {
    maxCases: 100,
    limits: [
      perCase(vertices, { min: 1, max: 100_000 }),
      perFile(vertices, 100_000),
      perFile(branchedCount, 20),
      perCase(branchedSize, { max: LARGEST_BRANCHED }),
    ],
  },
  // One graph may be larger than a contest allows, since no time limit applies.
  solveLimits: [perCase(vertices, { min: 1, max: 100_000 }), perCase(branchedSize, { max: 30 })],
  symbols: { vertices: 'n', 'branched components': 'b', 'vertices of a branched component': 'c' },
  legend: 'A position shows each vertex with its neighbours. To move, type a vertex.',
  samples: [
    {
      input: '2\n3 2\n1 2\n2 3\n4 3\n1 2\n2 3\n3 4\n',
      note: [
        'On the path of three, the middle vertex deletes everything.',
        'On the path of four, every move leaves one vertex or two joined ones, and the opponent deletes those at once.',
      ].join('\n'),
    },
  ],
});
