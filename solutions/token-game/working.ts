import type { Result } from '../../problem/result.js';
import { listInWords } from '../../problem/text.js';
import type { Token } from '../../problem/token-game/index.js';
import { solve } from './reference.js';

const some = (vertices: readonly number[], one: string, many = one): string[] =>
  vertices.length === 0 ? [] : [`${listInWords(vertices)} ${vertices.length === 1 ? `is ${one}` : `are ${many}`}`];

/** The analysis backwards, as a student would do it by hand. */
export function working(token: Token): string[] {
  const results = solve(token);
  const vertices = results.map((_, place) => place + 1);
  const withMoves = new Set(token.u);
  const deadEnds = vertices.filter((vertex) => !withMoves.has(vertex));
  if (deadEnds.length === 0) return ['Every vertex has a move, so the game never ends.'];
  const others = (result: Result): number[] =>
    vertices.filter((vertex) => withMoves.has(vertex) && results[vertex - 1] === result);
  const found = [
    ...some(others('win'), 'won'),
    ...some(others('loss'), 'lost'),
    ...some(others('draw'), 'a draw', 'draws'),
  ];
  return [
    `Start where there is no move: ${some(deadEnds, 'lost').join('')}.`,
    'A vertex is won if it has an edge to a lost one. It is lost if all its edges lead to won ones.',
    `Go on until nothing changes: ${found.join('; ')}.`,
  ];
}
