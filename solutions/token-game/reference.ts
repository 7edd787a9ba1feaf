import type { Result } from '../../problem/result.js';
import type { Token } from '../../problem/token-game/index.js';

/** For each vertex in order. Cost: O(n + m). Checked against the rules' search in tests/catalogue/games.test.ts. */
export function solve({ n, u, v }: Token): Result[] {
  const sources = Array.from({ length: n + 1 }, (): number[] => []);
  const hopes = new Int32Array(n + 1);
  for (const [edge, from] of u.entries()) {
    sources[v[edge]!]!.push(from);
    hopes[from]!++;
  }
  const results = Array.from(hopes, (count): Result => (count === 0 ? 'loss' : 'draw'));
  const decided = [...results.keys()].filter((vertex) => results[vertex] === 'loss');
  for (const vertex of decided) {
    for (const from of sources[vertex]!) {
      if (results[from] !== 'draw' || (results[vertex] === 'win' && --hopes[from]! > 0)) continue;
      results[from] = results[vertex] === 'win' ? 'loss' : 'win';
      decided.push(from);
    }
  }
  return results.slice(1);
}
