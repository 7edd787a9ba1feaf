import type { Result } from '../../problem/result.js';
import { branches, type Tree } from '../../problem/tree-hackenbush/index.js';

/** Of each branch at the root, with the edge that it hangs on. */
export function branchValues(tree: Tree): number[] {
  const values = new Int32Array(tree.n + 1);
  const edges = branches(tree);
  for (const [parent, child] of edges.toReversed()) values[parent]! ^= values[child]! + 1;
  return edges.filter(([parent]) => parent === 1).map(([, child]) => values[child]! + 1);
}

/** Cost: O(n). Checked against the rules' search in tests/catalogue/games.test.ts. */
export const solve = (tree: Tree): Result =>
  branchValues(tree).reduce((xor, value) => xor ^ value, 0) ? 'win' : 'loss';
