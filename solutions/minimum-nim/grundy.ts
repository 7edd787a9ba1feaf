import type { Answer } from '../../problem/answer.js';
import type { Heaps } from '../../problem/heaps.js';
import type { Share, ShareNim } from '../../problem/shares.js';
import { solveHeaps, type HeapValues } from '../heap-sums.js';
import { withoutShare } from '../shares.js';

/**
 * A heap is worth the number of smallest moves that empty it.
 * Cost: O((q/p) log heap) a call. Checked against plain mex in tests/solutions/shares.test.ts.
 */
export function minimumValues(share: Share, afterSmallestMove = withoutShare): HeapValues<number> {
  function value(heap: bigint): number {
    let moves = 0;
    for (let left = heap; left > 0n; left = afterSmallestMove(share, left)) moves++;
    return moves;
  }
  function lower(heap: bigint, target: number): bigint {
    let left = heap;
    for (let moves = value(heap); moves > target; moves--) left = afterSmallestMove(share, left);
    return left;
  }
  return { value, lower };
}

export function solve(position: ShareNim): Answer<Heaps> {
  return solveHeaps(position.heaps, minimumValues(position));
}
