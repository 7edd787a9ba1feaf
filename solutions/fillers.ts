import { unchosenIn, type GroupElement, type HasChosen } from '../problem/groups.js';

/**
 * A move that only passes the turn: an unchosen element of the subgroup that the chosen ones generate, or nothing if that is used up.
 * A finite set that is closed under products is a subgroup, so products of two are enough.
 * Cost: O(k^2) products. Checked through the games that use it, in tests/solutions/groups.test.ts.
 */
export function filler<Element extends GroupElement>(
  position: HasChosen<Element>,
  identity: Element,
  product: (one: Element, other: Element) => Element,
): Element | undefined {
  const isUnchosen = unchosenIn(position);
  if (isUnchosen(identity)) return identity;
  for (const one of position.chosen) {
    const found = position.chosen.map((other) => product(one, other)).find(isUnchosen);
    if (found !== undefined) return found;
  }
  return undefined;
}
