import { Arrows } from '../../problem/arrows.js';
import type { Result } from '../../problem/result.js';
import type { Token } from '../../problem/token-game/index.js';

/** For each vertex in order. Cost: O(n + m). Checked against the rules' search in tests/catalogue/games.test.ts. */
export function solve({ n, u, v }: Token): Result[] {
  const backwards = new Arrows(n, v, u);
  // The moves of each vertex that are not yet known to lose.
  const openMoves = new Int32Array(n + 1);
  for (const from of u) openMoves[from]!++;
  const results = Array.from(openMoves, (count): Result => (count === 0 ? 'loss' : 'draw'));
  const decided = [...results.keys()].filter((vertex) => results[vertex] === 'loss');
  for (const vertex of decided) {
    for (const from of backwards.endsFrom(vertex)) {
      if (results[from] !== 'draw' || (results[vertex] === 'win' && --openMoves[from]! > 0)) continue;
      results[from] = results[vertex] === 'win' ? 'loss' : 'win';
      decided.push(from);
    }
  }
  return results.slice(1);
}
