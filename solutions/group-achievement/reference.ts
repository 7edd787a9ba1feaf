import { wonBy, type Answer } from '../../problem/answer.js';
import { freeColumns, primesOf, type Coordinates } from '../../problem/group-achievement/ranks.js';
import { sum, type Achievement } from '../../problem/group-achievement/rules.js';
import { filler } from '../fillers.js';

/** All that the outcome depends on, except the number of chosen elements. */
export interface Features {
  /** The fewest further elements that would generate the group. */
  readonly needed: number;
  /** The same, counting odd primes only. */
  readonly neededForOdd: number;
  readonly hasEvenElement: boolean;
  /** What the even orders make: nothing, Z2 x Z2, or another group. */
  readonly evenPart: 'none' | 'klein' | 'other';
}

const twosIn = (value: number): number => value & -value;
const oddPrimesOf = (orders: Coordinates): number[] => primesOf(orders).filter((prime) => prime > 2);

export function featuresOf({ orders, chosen }: Achievement): Features {
  const neededFor = (prime: number): number => freeColumns(orders, chosen, prime).length;
  const neededForOdd = Math.max(0, ...oddPrimesOf(orders).map(neededFor));
  const evenOrders = orders.filter((order) => order % 2 === 0);
  const isKlein = evenOrders.length === 2 && evenOrders.every((order) => order % 4 === 2);
  return {
    needed: Math.max(neededFor(2), neededForOdd),
    neededForOdd,
    hasEvenElement: chosen.some((element) => orders.some((order, place) => element[place]! % twosIn(order) !== 0)),
    evenPart: evenOrders.length === 0 ? 'none' : isKlein ? 'klein' : 'other',
  };
}

/** An element that brings each of `primes` one step nearer to being spanned, and is zero modulo every other prime. */
function cut({ orders, chosen }: Achievement, primes: readonly number[]): Coordinates {
  const columnOf = new Map(primes.map((prime) => [prime, freeColumns(orders, chosen, prime)[0]]));
  return orders.map((order, column) => {
    const zeroed = primesOf(orders).filter((prime) => order % prime === 0 && columnOf.get(prime) !== column);
    return zeroed.reduce((product, prime) => product * prime, 1) % order;
  });
}

/** An element of order 2, and where possible one that is a double, because that brings the end no nearer. */
function half(orders: Coordinates): Coordinates {
  const twos = orders.map(twosIn);
  const column = twos.indexOf(Math.max(...twos));
  return orders.map((order, place) => (place === column ? order / 2 : 0));
}

export function winningElement(position: Achievement, features: Features): Coordinates | undefined {
  const { orders, chosen } = position;
  const { needed, neededForOdd, hasEvenElement, evenPart } = features;
  const isCountOdd = chosen.length % 2 === 1;
  const zero: Coordinates = orders.map(() => 0);
  const pass = (): Coordinates | undefined => filler(position, zero, (one, other) => sum(orders, one, other));

  if (needed === 1) return cut(position, primesOf(orders));
  if (hasEvenElement) return isCountOdd ? pass() : undefined;
  if (evenPart === 'none' || (evenPart === 'klein' && neededForOdd <= 1)) return isCountOdd ? undefined : pass();
  if (isCountOdd) return half(orders);
  return evenPart === 'klein' && neededForOdd === 2 ? cut(position, oddPrimesOf(orders)) : undefined;
}

/**
 * Cost: O(sqrt n) to factor each order, O(k r^2) for each prime, and O(k^2 r) for a filler.
 * Checked against the rules' oracle in tests/catalogue/games.test.ts and tests/solutions/groups.test.ts.
 */
export function solve(position: Achievement): Answer<Coordinates> {
  return wonBy(winningElement(position, featuresOf(position)));
}
