/** Ways to find a lost position below a reading of the circle. */
import { minOf, xorOf } from '../problem/arithmetic.js';
import type { Heaps } from '../problem/heaps.js';
import type { Method } from './circles.js';
import { sumRule } from './sums.js';

export function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

/**
 * The greedy fill. A family is a list of patterns such as "1010 0101", whose sums are lost positions or close to them.
 * For each order of each family, it takes every pattern in turn as often as the heaps allow, and yields the sum taken.
 */
export function greedyFill(...families: string[]): (heaps: Heaps) => Generator<Heaps> {
  const placesOf = (pattern: string): number[] => [...pattern].flatMap((digit, place) => (digit === '1' ? place : []));
  const sequences = families.flatMap((family) => permutations(family.split(' ').map(placesOf)));
  return function* (heaps) {
    for (const patterns of sequences) {
      const stock = [...heaps];
      for (const places of patterns) {
        let times = stock[places[0]!]!;
        for (const place of places) if (stock[place]! < times) times = stock[place]!;
        if (times > 0n) for (const place of places) stock[place]! -= times;
      }
      yield heaps.map((heap, place) => heap - stock[place]!);
    }
  };
}

/** The heaps, sorted into classes by their place modulo `classCount`. */
function classesOf(heaps: Heaps, classCount: number): Heaps[] {
  return Array.from({ length: classCount }, (_, rest) => heaps.filter((_, place) => place % classCount === rest));
}

function mapClasses(heaps: Heaps, classCount: number, change: (members: Heaps) => Heaps): Heaps {
  const classes = classesOf(heaps, classCount).map(change);
  return heaps.map((_, place) => classes[place % classCount]![Math.floor(place / classCount)]!);
}

/** One Nim move in each class whose XOR is not `goal`. Requires: no class has an XOR below it. */
export function withClassXors(heaps: Heaps, classCount: number, goal: bigint): Heaps {
  return mapClasses(heaps, classCount, (members) => {
    const choice = sumRule([...members, goal]);
    return choice ? members.with(choice.index, choice.target) : members;
  });
}

/** Lost when every class has the XOR 0. */
export function zeroXors(classCount: number, text: string): Method {
  return {
    conditions: [{ text, holds: (heaps) => classesOf(heaps, classCount).every((members) => xorOf(members) === 0n) }],
    targets: (heaps) => [withClassXors(heaps, classCount, 0n)],
  };
}

/** Lost when the heaps within each class are equal. */
export function levelClasses(classCount: number, text: string): Method {
  return {
    conditions: [{ text, holds: (heaps) => heaps.every((heap, place) => heap === heaps[place % classCount]) }],
    targets: (heaps) => [mapClasses(heaps, classCount, (members) => members.map(() => minOf(members)))],
  };
}
