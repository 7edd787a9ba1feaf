import type { Result } from '../../problem/result.js';
import { rooted, type Tree } from '../../problem/tree-hackenbush/index.js';

/** The value of each branch at the root, with the edge that it hangs on. */
export function branchValues(tree: Tree): number[] {
  const values = new Int32Array(tree.n + 1);
  const { u: parents, v: children } = rooted(tree);
  for (let edge = parents.length - 1; edge >= 0; edge--) values[parents[edge]!]! ^= values[children[edge]!]! + 1;
  return children.filter((_, edge) => parents[edge] === 1).map((child) => values[child]! + 1);
}

/** Cost: O(n). Checked against the rules' search in tests/catalogue/games.test.ts. */
export const solve = (tree: Tree): Result =>
  branchValues(tree).reduce((xor, value) => xor ^ value, 0) ? 'win' : 'loss';
