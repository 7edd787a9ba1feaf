import { sumOf } from '../arithmetic.js';
import { loweredPlaces, lowerings } from '../heap-moves.js';
import { isEmpty, withHeaps, type Heaps } from '../heaps.js';
import type { Rules } from '../rules.js';

export interface MixedRadix {
  /** Lowest first. */
  readonly radices: readonly bigint[];
  readonly heaps: Heaps;
}

/** How many of the radices, from the lowest on, can be divided out of a positive amount. */
function levelOf(amount: bigint, radices: readonly bigint[]): number {
  let level = 0;
  for (let rest = amount; level < radices.length && rest % radices[level]! === 0n; level++) rest /= radices[level]!;
  return level;
}

/** Requires: some heap is lowered, and none grows. */
function levelsOfMove({ radices, heaps }: MixedRadix, after: Heaps): { total: bigint; ofTotal: number; least: number } {
  const amounts = heaps.map((heap, place) => heap - after[place]!).filter((amount) => amount > 0n);
  const total = sumOf(amounts);
  const least = amounts.reduce((level, amount) => Math.min(level, levelOf(amount, radices)), Infinity);
  return { total, ofTotal: levelOf(total, radices), least };
}

export const rules: Rules<MixedRadix, Heaps> = {
  *moves(position) {
    for (const after of lowerings(position.heaps, [...position.heaps.keys()])) {
      const { ofTotal, least } = levelsOfMove(position, after);
      if (ofTotal === least) yield after;
    }
  },
  whyIllegal(position, after) {
    const places = loweredPlaces(position.heaps, after);
    if (typeof places === 'string') return places;
    const { total, ofTotal, least } = levelsOfMove(position, after);
    if (ofTotal === least) return undefined;
    return `the total taken, ${total}, has level ${ofTotal}, but the smallest level of the amounts is ${least}`;
  },
  play: withHeaps,
  isOver: isEmpty,
  key: ({ radices, heaps }) => `${radices.join()} ${heaps.join()}`,
};
