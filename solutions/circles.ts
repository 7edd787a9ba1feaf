/** Solving a game on a circle by reading the heaps from every start and in both directions. */
import { wonBy, type Answer, type Solve } from '../problem/answer.js';
import type { Circle } from '../problem/circles.js';
import type { Reference } from '../problem/game.js';
import type { Heaps } from '../problem/heaps.js';

/** The heaps a, b, c, ... of one reading. A smaller circle has fewer, and its method names only those. */
export type Reading = readonly [bigint, bigint, bigint, bigint, bigint, bigint, bigint, bigint];
/** The places from which a reading takes its heaps. */
export type Order = readonly number[];

export interface Condition {
  /** To follow "has": "a = c and b = d". */
  readonly text: string;
  holds(reading: Reading): boolean;
}

export interface Method {
  /** A position is lost when some reading meets one of these. */
  readonly conditions: readonly Condition[];
  /** Guesses at a lost position to move to, in the order of the reading. Bad ones are dropped. */
  targets(reading: Reading): Iterable<Heaps>;
}

const ordersByCount = new Map<number, Order[]>();

export function everyOrder(heaps: Heaps): Order[] {
  const count = heaps.length;
  if (!ordersByCount.has(count)) {
    const from = (start: number, direction: number): Order =>
      heaps.map((_, index) => (count + start + direction * index) % count);
    ordersByCount.set(
      count,
      heaps.flatMap((_, start) => [from(start, 1), from(start, -1)]),
    );
  }
  return ordersByCount.get(count)!;
}

const read = (heaps: Heaps, order: Order): Reading => order.map((place) => heaps[place]!) as Heaps as Reading;

/** The first reading that shows the heaps to be lost. */
function findLoss(
  method: Method,
  heaps: Heaps,
  ordersOf = everyOrder,
): { order: Order; condition: Condition } | undefined {
  for (const order of ordersOf(heaps)) {
    const reading = read(heaps, order);
    const condition = method.conditions.find((candidate) => candidate.holds(reading));
    if (condition) return { order, condition };
  }
  return undefined;
}

/**
 * Cost: for each of the 2n readings, a test of each target.
 * Checked against a table made from the rules in tests/solutions/circles.test.ts.
 */
export function solveBy(method: Method, circle: Circle, ordersOf = everyOrder): Answer<Heaps> {
  const { heaps } = circle;
  if (findLoss(method, heaps, ordersOf)) return wonBy<Heaps>(undefined);
  const windows = circle.game.windows.map((places) => places.reduce((bits, place) => bits | (1 << place), 0));
  for (const order of everyOrder(heaps)) {
    const reading = read(heaps, order);
    for (const target of method.targets(reading)) {
      // Most targets change too many heaps, so that is tested first.
      let changed = 0;
      for (let index = 0; index < target.length; index++) {
        if (target[index] !== reading[index]) changed |= 1 << order[index]!;
      }
      if (!windows.some((window) => (changed & ~window) === 0)) continue;
      if (target.some((heap, index) => heap < 0n || heap > reading[index]!)) continue;
      const after = heaps.map((_, place) => target[order.indexOf(place)]!);
      if (findLoss(method, after, ordersOf)) return wonBy(after);
    }
  }
  return wonBy<Heaps>(undefined);
}

function reasonBy(method: Method, heaps: Heaps): string {
  const letters = [...'abcdefgh'.slice(0, heaps.length)].join(' ');
  const loss = findLoss(method, heaps);
  if (loss) {
    const [start, next] = loss.order;
    const direction = next === (start! + 1) % heaps.length ? 'forwards' : 'backwards';
    const reading = read(heaps, loss.order).join(' ');
    return `${letters} = ${reading}, read ${direction} from heap ${start! + 1}, with ${loss.condition.text}`;
  }
  const { conditions } = method;
  const wanted = conditions.length === 1 ? conditions[0]!.text : `any of the ${conditions.length} losing patterns`;
  return `heaps ${heaps.join(' ')}, and no way to read them round the circle as ${letters} has ${wanted}`;
}

type CircleReference = Omit<Reference<Circle, Heaps>, 'solve'> & { readonly solve: Solve<Circle, Heaps> };

export function circleReference(methodOf: (circle: Circle) => Method): CircleReference {
  return {
    solve: (circle) => solveBy(methodOf(circle), circle),
    outcome: (circle) => (findLoss(methodOf(circle), circle.heaps) ? 'loss' : 'win'),
    reason: (circle) => reasonBy(methodOf(circle), circle.heaps),
  };
}
