/** Heaps whose order does not matter, so that a move may list them in any order. */
import { ascending } from './arithmetic.js';
import type { HasHeaps, Heaps } from './heaps.js';

export interface Change {
  readonly kept: Heaps;
  readonly gone: Heaps;
  readonly added: Heaps;
}

export const multisetKey = ({ heaps }: HasHeaps): string => heaps.toSorted(ascending).join();

/** Matches as many heaps as it can. Cost: O(n^2), meant for a handful of heaps. */
export function changeBetween(before: Heaps, after: Heaps): Change {
  const [kept, gone, added]: [bigint[], bigint[], bigint[]] = [[], [...before], []];
  for (const heap of after) {
    const place = gone.indexOf(heap);
    if (place < 0) added.push(heap);
    else kept.push(...gone.splice(place, 1));
  }
  return { kept, gone, added };
}

/** The `whyIllegal` of a game whose move changes one heap or two, given `whyNot`, which judges that change. */
export function judgeByChange(
  whyNot: (change: Change) => string | undefined,
): (position: HasHeaps, after: Heaps) => string | undefined {
  return ({ heaps }, after) => {
    if (after.some((heap) => heap < 0n)) return 'a heap is negative';
    const change = changeBetween(heaps, after);
    const count = change.gone.length;
    if (count === 0) return 'the heaps are the same as before';
    return count > 2 ? `${count} heaps change, but a move may change at most 2` : whyNot(change);
  };
}
