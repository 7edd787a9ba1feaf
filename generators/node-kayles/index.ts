import { vertices, type Edge, type Graph } from '../../problem/graphs.js';
import { largest } from '../../problem/limits.js';
import { branchedCount, branchedSize, LARGEST_BRANCHED } from '../../problem/node-kayles/index.js';
import { rules, wholeGraph, type Kayles } from '../../problem/node-kayles/rules.js';
import { Random } from '../../problem/random.js';
import { solve } from '../../solutions/node-kayles/grundy.js';
import type { Family, Generators } from '../generators.js';
import {
  bandGraph,
  cycleGraph,
  disjointUnion,
  everyGraph,
  pathGraph,
  randomTree,
  scrambled,
  withRandomEdges,
} from '../graphs.js';
import { afterWinningMove } from '../lost.js';

function branched(random: Random, size: number): Graph {
  return withRandomEdges(random, randomTree(random, size), random.pick([0, size >> 2, size]));
}

/** Three edges at each vertex and no short cycle, so that what is left stays connected for long. Requires: an even size from 10. */
function chordedCycle(size: number): Graph {
  const cycle = cycleGraph(size);
  const chords = Array.from({ length: size / 2 }, (_, place): Edge => [2 * place + 1, ((2 * place + 7) % size) + 1]);
  return { ...cycle, edges: [...cycle.edges, ...chords] };
}

/** A tail of two on each vertex of a clique. Moves leave 0, 1 or 3 vertices of a tail and its root, in every combination. */
function cliqueWithTails(size: number): Graph {
  const roots = Math.ceil(size / 3);
  const tails = Array.from({ length: size - roots }, (_, place): Edge => [place + 1, place + 1 + roots]);
  return { vertexCount: size, edges: [...bandGraph(roots, roots).edges, ...tails], isDirected: false };
}

/** Up to `branchedParts` small components of any shape, and paths and cycles for the rest. */
function mixture(branchedParts: number): Family<Kayles> {
  return (random, size) => {
    const parts: Graph[] = [];
    for (let left = size; left > 0; left -= parts.at(-1)!.vertexCount) {
      const length = random.anyScale(1, left);
      if (parts.length < branchedParts) parts.push(branched(random, random.int(1, Math.min(left, LARGEST_BRANCHED))));
      else parts.push(length >= 3 && random.chance(0.3) ? cycleGraph(length) : pathGraph(length));
    }
    return wholeGraph(scrambled(random, disjointUnion(parts)));
  };
}

export const generators: Generators<Kayles> = {
  minSize: 1,
  families: {
    path: (_, size) => wholeGraph(pathGraph(size)),
    mixed: mixture(2),
    'lost-paths': afterWinningMove(rules, solve, mixture(0)),
    'lost-mixed': afterWinningMove(rules, solve, mixture(2)),
  },
  hard: { family: 'path', maxSize: 100_000 },
  edgeCases(subtask) {
    const most = largest(subtask, vertices);
    const random = new Random(0);
    const size = Math.min(most, largest(subtask, branchedSize));
    const count = Math.min(Math.floor(most / size), largest(subtask, branchedCount));
    const parts = Array.from({ length: count }, () => branched(random, size));
    /** As many copies as are allowed, and a path of all the other vertices. */
    const filledWith = (part: Graph): Kayles[] => [
      wholeGraph(scrambled(random, disjointUnion([...Array<Graph>(count).fill(part), pathGraph(most - count * size)]))),
    ];
    return {
      'equal-pairs': Array.from({ length: Math.min(most, subtask.maxCases) >> 1 }, (_, index) =>
        wholeGraph(disjointUnion([pathGraph(index + 1), pathGraph(index + 1)])),
      ),
      'every-short-path': Array.from({ length: Math.min(most, subtask.maxCases) }, (_, index) =>
        wholeGraph(pathGraph(index + 1)),
      ),
      'longest-cycle': [wholeGraph(cycleGraph(most))],
      'no-edges': [wholeGraph({ vertexCount: most, edges: [], isDirected: false })],
      'most-branched': [wholeGraph(disjointUnion(parts))],
      ...(size === LARGEST_BRANCHED && {
        cubic: filledWith(chordedCycle(size)),
        'cliques-with-tails': filledWith(cliqueWithTails(size)),
      }),
    };
  },
  *enumerate(size) {
    for (const graph of everyGraph(size)) yield wholeGraph(graph);
  },
};
