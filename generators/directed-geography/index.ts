import { tokenCount, verticesTimesTokens } from '../../problem/directed-geography/index.js';
import { tokensOn, type Tokens } from '../../problem/directed-geography/rules.js';
import { vertices, type Edge, type Graph } from '../../problem/graphs.js';
import { largest } from '../../problem/limits.js';
import { Random } from '../../problem/random.js';
import { endOf } from '../../problem/trails.js';
import { trailValues } from '../../solutions/directed-geography/values.js';
import type { Family, Generators } from '../generators.js';
import { bandGraph, disjointUnion, everyGraph, scrambled, withRandomEdges } from '../graphs.js';

const LARGEST_COMPONENT = 10;

const numbersTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

function withBackEdges(graph: Graph): Graph {
  return {
    ...graph,
    edges: graph.edges.flatMap(([from, to]): Edge[] => [
      [from, to],
      [to, from],
    ]),
  };
}

/** Small random graphs in a row, and edges that lead only forwards, so that they join no components. */
function clusters(random: Random, size: number): Graph {
  const parts: Graph[] = [];
  for (let left = size; left > 0; left -= parts.at(-1)!.vertexCount) {
    const count = Math.min(left, random.int(1, LARGEST_COMPONENT));
    parts.push(withRandomEdges(random, bandGraph(count, 1, true), random.int(0, 4 * count)));
  }
  const graph = disjointUnion(parts);
  const edges = new Map(graph.edges.map((edge) => [edge.join(), edge]));
  const reach = random.anyScale(1, size);
  for (let left = random.int(0, 6) * (size - 1); left > 0; left--) {
    const from = random.int(1, size - 1);
    const edge: Edge = [from, random.int(from + 1, Math.min(size, from + reach))];
    edges.set(edge.join(), edge);
  }
  return scrambled(random, { ...graph, edges: [...edges.values()] });
}

const scattered: Family<Tokens> = (random, size, subtask) => {
  const most = Math.min(largest(subtask, tokenCount), Math.floor(largest(subtask, verticesTimesTokens) / size));
  const starts = Array.from({ length: random.int(1, Math.max(1, most)) }, () => random.int(1, size));
  return tokensOn(clusters(random, size), starts);
};

/** Keeps as many tokens as one more, on a vertex of the right value, can cancel. */
const cancelled: Family<Tokens> = (random, size, subtask) => {
  const { graph, trails } = scattered(random, size, subtask);
  const valueOf = trailValues(graph);
  const vertexOfValue = new Map(random.shuffled(numbersTo(size)).map((vertex) => [valueOf([vertex]), vertex]));
  let total = trails.reduce((xor, trail) => xor ^ valueOf(trail), 0);
  for (let kept = trails.length - 1; kept >= 0; kept--) {
    total ^= valueOf(trails[kept]!);
    const last = vertexOfValue.get(total);
    if (last !== undefined) return tokensOn(graph, random.shuffled([...trails.slice(0, kept).map(endOf), last]));
  }
  return { graph, trails };
};

/** Full components of the largest size, and 11 edges from each vertex on to later ones. */
function densest(): Graph {
  const graph = disjointUnion(numbersTo(500).map(() => withBackEdges(bandGraph(10, 10, true))));
  const onwards = bandGraph(5000, 21, true).edges.filter(([from, to]) => to - from >= LARGEST_COMPONENT);
  return { ...graph, edges: [...graph.edges, ...onwards].slice(0, 100_000) };
}

/** A token on vertex v is a Nim heap of `size - v`. */
const nimLadder = (size: number): Graph => bandGraph(size, size, true);

export const generators: Generators<Tokens> = {
  minSize: 1,
  families: {
    twins: (_, size) => tokensOn(bandGraph(size, 3, true), [1, 1]),
    scattered,
    cancelled,
    'one-token-off'(random, size, subtask) {
      const { graph, trails } = cancelled(random, size, subtask);
      return { graph, trails: trails.with(0, [random.int(1, size)]) };
    },
  },
  hard: { family: 'twins', maxSize: 5000 },
  edgeCases(subtask) {
    const most = largest(subtask, vertices);
    const small = {
      'longest-path': [tokensOn(bandGraph(most, 1, true), [1])],
      'no-edges': [tokensOn(bandGraph(most, 0, true), [most]), tokensOn(bandGraph(1, 0, true), Array(12).fill(1))],
      'one-component': numbersTo(LARGEST_COMPONENT).map((size) => tokensOn(withBackEdges(nimLadder(size)), [size])),
    };
    if (subtask.name === 'tiny') return small;
    const random = new Random(0);
    const crowd = numbersTo(1000).map(() => random.int(1, most));
    return {
      'high-values': [
        [1, 2],
        [4, 36, 68],
        [3, 20, 50],
        [40, 40],
      ].map((starts) => tokensOn(nimLadder(100), starts)),
      'highest-value': [tokensOn(nimLadder(447), [1, 200])],
      densest: [tokensOn(densest(), crowd)],
      ...small,
    };
  },
  *enumerate(size) {
    for (const graph of everyGraph(size, true)) {
      yield tokensOn(graph, [1]);
      for (const second of numbersTo(Math.min(2, size))) yield tokensOn(graph, [1, second]);
    }
  },
  enumerationScope: 'with a token on vertex 1, and at most one more, on vertex 1 or 2',
};
