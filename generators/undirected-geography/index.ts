import { edges, vertices, type Edge, type Graph } from '../../problem/graphs.js';
import { largest } from '../../problem/limits.js';
import type { Random } from '../../problem/random.js';
import { problem, tokenOn, type Token } from '../../problem/undirected-geography/index.js';
import { solve } from '../../solutions/undirected-geography/reference.js';
import type { Family, Generators } from '../generators.js';
import { bandGraph, cycleGraph, everyGraph, pathGraph, randomTree, scrambled, withRandomEdges } from '../graphs.js';
import { afterWinningMove } from '../lost.js';

function startingAnywhere(draw: (random: Random, size: number) => Graph): Family<Token> {
  return (random, size) => tokenOn(scrambled(random, draw(random, size)), random.int(1, size));
}

const connected = startingAnywhere((random, size) =>
  withRandomEdges(random, randomTree(random, size), random.anyScale(0, 8 * size)),
);

/**
 * Paths of odd length hung from the graph by both ends, which nests blossoms in blossoms.
 * With an odd number of vertices every start is lost; one more vertex makes every start won.
 */
const ears = startingAnywhere((random, size) => {
  const list: Edge[] = [];
  let count = 1;
  while (count + 2 <= size) {
    const last = count + 2 * random.int(1, Math.min(2, (size - count) >> 1));
    list.push([random.int(1, count), count + 1], [last, random.int(1, count)]);
    for (count++; count < last; count++) list.push([count, count + 1]);
  }
  if (count < size) list.push([random.int(1, count), size]);
  return { vertexCount: size, edges: list, isDirected: false };
});

/** Triangles joined only through a few hubs: a graph whose maximum matchings may leave many vertices out. */
const hubs = startingAnywhere((random, size) => {
  const hubCount = random.int(1, Math.ceil(size / 3));
  const list: Edge[] = [];
  for (let vertex = hubCount + 1; vertex <= size; vertex++) {
    const first = vertex - ((vertex - hubCount - 1) % 3);
    const ownHubs = new Set([random.int(1, hubCount), random.int(1, hubCount)]);
    for (const hub of ownHubs) list.push([hub, vertex]);
    for (let other = first; other < vertex; other++) list.push([other, vertex]);
  }
  return { vertexCount: size, edges: list, isDirected: false };
});

/**
 * Half of the vertices are leaves of vertex 1, and the search from each of them fails. On its way it goes down a path of `stem` edges,
 * and then shrinks every triangle of a band. Requires: `stem` is even, and less than half of `size`.
 */
function failingSearches(size: number, stem: number, width: number): Graph {
  const core = (size >> 1) & ~1;
  const band = bandGraph(core, width).edges.filter(([from, to]) => to === from + 1 || from > stem + 1);
  const leaves = Array.from({ length: size - core }, (_, place): Edge => [1, core + place + 1]);
  return { vertexCount: size, edges: [...band, ...leaves], isDirected: false };
}

/** The token must go round a triangle the right way, and the order of the edges offers the wrong way first. */
const BLOSSOM_TRAP: Graph = {
  vertexCount: 6,
  edges: [
    [1, 2],
    [3, 4],
    [2, 3],
    [2, 4],
    [3, 5],
    [6, 1],
  ],
  isDirected: false,
};

export const generators: Generators<Token> = {
  minSize: 1,
  families: {
    band: (_, size) => tokenOn(bandGraph(size, 8), 1),
    connected,
    ears,
    hubs,
    'lost-connected': afterWinningMove(problem.rules, solve, connected),
    'lost-ears': afterWinningMove(problem.rules, solve, ears),
  },
  hard: { family: 'band', maxSize: 500 },
  edgeCases(subtask) {
    const most = largest(subtask, vertices);
    const wide = bandGraph(most, 11);
    const densest = { ...wide, edges: wide.edges.slice(0, Math.min(wide.edges.length, largest(subtask, edges))) };
    const complete = Math.min(most, 100);
    return {
      densest: [1, 2, most >> 1, most - 1, most].map((start) => tokenOn(densest, start)),
      complete: [complete - 1, complete].map((size) => tokenOn(bandGraph(size, size), size)),
      paths: [most - 1, most].flatMap((size) => [1, 2].map((start) => tokenOn(pathGraph(size), start))),
      cycles: [3, 4, most - 1, most].map((size) => tokenOn(cycleGraph(size), 1)),
      'no-edges': [tokenOn(bandGraph(most, 0), most)],
      blossom: [tokenOn(BLOSSOM_TRAP, 6)],
      ...(subtask.name === 'full' && {
        'failing-searches': [0, 0, 0, 60, 120].map((stem, place) =>
          tokenOn(failingSearches(most, stem, 19), most - place),
        ),
      }),
    };
  },
  *enumerate(size) {
    for (const graph of everyGraph(size)) yield tokenOn(graph, 1);
  },
  enumerationScope: 'with the token on vertex 1',
};
