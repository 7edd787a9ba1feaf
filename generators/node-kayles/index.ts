import { vertices, type Graph } from '../../problem/graphs.js';
import { largest } from '../../problem/limits.js';
import { branchedCount, branchedSize } from '../../problem/node-kayles/index.js';
import { rules, wholeGraph, type Kayles } from '../../problem/node-kayles/rules.js';
import { solve } from '../../solutions/node-kayles/grundy.js';
import type { Family, Generators } from '../generators.js';
import { cycleGraph, disjointUnion, everyGraph, pathGraph, randomTree, scrambled, withRandomEdges } from '../graphs.js';
import { afterWinningMove } from '../lost.js';
import { Random } from '../../problem/random.js';

const LARGEST_BRANCHED = 30;

function branched(random: Random, size: number): Graph {
  return withRandomEdges(random, randomTree(random, size), random.pick([0, size >> 2, size]));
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
    const parts = Array.from({ length: Math.min(Math.floor(most / size), largest(subtask, branchedCount)) }, () =>
      branched(random, size),
    );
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
    };
  },
  *enumerate(size) {
    for (const graph of everyGraph(size)) yield wholeGraph(graph);
  },
};
