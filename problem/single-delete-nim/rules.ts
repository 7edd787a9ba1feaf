import { sumOf } from '../arithmetic.js';
import { withHeaps, type HasHeaps, type Heaps } from '../heaps.js';
import { judgeByChange, multisetKey } from '../multisets.js';
import type { Rules } from '../rules.js';

/** Every way to split `part` stones off one heap and to put them in the place of another, which is thrown away. */
export function* splitsOff(heaps: Heaps, part: bigint): Generator<Heaps> {
  for (const [split, heap] of heaps.entries()) {
    if (heap <= part) continue;
    const smaller = heaps.with(split, heap - part);
    for (const thrown of heaps.keys()) if (thrown !== split) yield smaller.with(thrown, part);
  }
}

export const rules: Rules<HasHeaps, Heaps> = {
  *moves({ heaps }) {
    for (let part = 1n; heaps.some((heap) => heap >= 2n * part); part++) {
      // A split is listed by its smaller part only.
      for (const after of splitsOff(heaps, part)) {
        if (after.every((heap, place) => heap >= part || heap === heaps[place])) yield after;
      }
    }
  },
  whyIllegal: judgeByChange(({ kept, gone, added }) => {
    if (added.includes(0n)) return 'a heap is empty';
    if (gone.length === 2) {
      if (gone.includes(sumOf(added))) return undefined;
      return `the new heaps ${added.join(' and ')} add up to neither ${gone.join(' nor ')}`;
    }
    // Only one heap seems to change when the other part is as large as the heap thrown away.
    const otherPart = gone[0]! - added[0]!;
    if (otherPart < 0n) return `the heap of ${gone[0]} grows to ${added[0]}`;
    if (kept.includes(otherPart)) return undefined;
    return `splitting ${added[0]} off ${gone[0]} also makes a heap of ${otherPart}, which is missing`;
  }),
  play: withHeaps,
  key: multisetKey,
  isOver: ({ heaps }) => heaps.every((heap) => heap === 1n),
};
