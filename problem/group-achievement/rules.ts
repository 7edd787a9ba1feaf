import { choose, chosenKey, GENERATES_ALREADY, unchosenIn, whyTaken, type HasChosen } from '../groups.js';
import type { Rules } from '../rules.js';
import { freeColumns, primesOf, type Coordinates } from './ranks.js';

export interface Achievement extends HasChosen<Coordinates> {
  /** The orders of the cyclic groups. The game is played on their product. */
  readonly orders: Coordinates;
}

export function sum(orders: Coordinates, one: Coordinates, other: Coordinates): Coordinates {
  return orders.map((order, place) => (one[place]! + other[place]!) % order);
}

/** Checked against closure under sums in tests/solutions/groups.test.ts. */
export function generates({ orders, chosen }: Achievement): boolean {
  return primesOf(orders).every((prime) => freeColumns(orders, chosen, prime).length === 0);
}

export function* elementsOf(orders: Coordinates): Generator<Coordinates> {
  const element = orders.map(() => 0);
  for (;;) {
    yield [...element];
    const digit = element.findLastIndex((coordinate, place) => coordinate + 1 < orders[place]!);
    if (digit < 0) return;
    element.fill(0, digit + 1)[digit]!++;
  }
}

export const rules: Rules<Achievement, Coordinates> = {
  *moves(position) {
    if (generates(position)) return;
    const isUnchosen = unchosenIn(position);
    for (const element of elementsOf(position.orders)) if (isUnchosen(element)) yield element;
  },
  whyIllegal(position, element) {
    const place = position.orders.findIndex((order, index) => element[index]! < 0 || element[index]! >= order);
    if (place >= 0) return `coordinate ${place + 1} must be 0 to ${position.orders[place]! - 1}`;
    return generates(position) ? GENERATES_ALREADY : whyTaken(position, element);
  },
  play: choose,
  key: (position) => `${position.orders.join('x')} ${chosenKey(position)}`,
  isOver: generates,
};
