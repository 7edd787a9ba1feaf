import type { Answer } from '../../problem/answer.js';
import type { Heaps } from '../../problem/heaps.js';
import type { Share, ShareNim } from '../../problem/shares.js';
import { solveHeaps, type HeapValues } from '../heap-sums.js';
import { withoutShare, withShare } from '../shares.js';

export const largestTake = (share: Share, heap: bigint): bigint => heap - withoutShare(share, heap) - 1n;

/** Cost: O((q/p) log heap) a call. Checked against plain mex in tests/solutions/shares.test.ts. */
export function maximumValues(share: Share): HeapValues<bigint> {
  const { p, q } = share;
  return {
    value(start) {
      for (let heap = start; heap > 0n; heap = withoutShare(share, heap)) {
        const allowsNewTake = ((heap % q) * p + q - 1n) % q < p;
        if (allowsNewTake) return largestTake(share, heap);
      }
      return 0n;
    },
    lower(heap, target) {
      const outOfReach = withoutShare(share, heap);
      let left = (q * target) / p + 1n;
      while (left <= outOfReach) left = withShare(share, left);
      return left;
    },
  };
}

export function solve(position: ShareNim): Answer<Heaps> {
  return solveHeaps(position.heaps, maximumValues(position));
}
