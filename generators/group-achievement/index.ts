import { gcd } from '../../problem/arithmetic.js';
import { groupOrder, MAX_FACTORS } from '../../problem/group-achievement/index.js';
import { MAX_ORDER, timesModulo, type Coordinates } from '../../problem/group-achievement/ranks.js';
import { elementsOf, generates, rules, sum, type Achievement } from '../../problem/group-achievement/rules.js';
import { chosenCount } from '../../problem/groups.js';
import { largest } from '../../problem/limits.js';
import { solve } from '../../solutions/group-achievement/reference.js';
import type { Family, Generators } from '../generators.js';
import { distinctElements, everyChoice } from '../groups.js';
import { afterWinningMove } from '../lost.js';
import type { Random } from '../../problem/random.js';

type Shape = 'any' | 'odd' | 'klein';

const LARGEST_ENUMERATED = 20;
const LARGEST_PRIME = 999_999_937;
const FIRST_NINE_PRIMES = 223_092_870;

const productOf = (numbers: Coordinates): number => numbers.reduce((product, number) => product * number, 1);
const toOdd = (number: number): number => (number - 1) | 1;

/** Multiples of `common`: orders that share no prime make a cyclic group, which the first move wins. */
function drawOrders(random: Random, shape: Shape, common: number, size: number, maxElements: number): Coordinates {
  const length = random.int(2, MAX_FACTORS);
  const bases = Array.from({ length }, (_, place) => (shape === 'klein' && place < 2 ? 2 * common : common));
  while (bases.length > 2 && productOf(bases) > maxElements) bases.pop();
  let room = maxElements / productOf(bases);
  const orders = bases.map((base) => {
    const drawn = random.int(1, Math.max(1, Math.floor(Math.min(size / base, room))));
    const multiplier = shape === 'any' ? drawn : toOdd(drawn);
    room /= multiplier;
    return base * multiplier;
  });
  return random.shuffled(orders.filter((order) => order > 1));
}

/** Scales for each coordinate that keep elements to the whole group, to those of odd order, or to a small subgroup. */
function drawScales(random: Random, orders: Coordinates): Coordinates {
  const exponent = BigInt(random.int(1, 12));
  const oddOnly = orders.map((order) => order & -order);
  const small = orders.map((order) => order / Number(gcd(BigInt(order), exponent)));
  return random.pick([orders.map(() => 1), oddOnly, oddOnly, small]);
}

/** Modulo the factor that all orders share, the elements are combinations of too few to generate the group. */
function lowRank(shape: Shape): Family<Achievement> {
  return (random, size, subtask) => {
    const maxElements = largest(subtask, groupOrder);
    const drawn = random.anyScale(2, Math.max(2, Math.floor(Math.min(size / 2, Math.sqrt(maxElements)))));
    const common = { any: drawn, odd: drawn | 1, klein: toOdd(drawn) }[shape];
    const orders = drawOrders(random, shape, common, size, maxElements);
    const anyElement = (): Coordinates => orders.map((order) => random.int(0, order - 1));
    const scaled = (element: Coordinates, scale: (place: number) => number): Coordinates =>
      orders.map((order, place) => timesModulo(element[place]!, scale(place), order));
    const basis = Array.from({ length: Math.max(0, orders.length - random.pick([1, 2, 2, 2, 3, 4])) }, anyElement);
    const scales = drawScales(random, orders);
    function draw(): Coordinates {
      let element = scaled(anyElement(), () => common);
      for (const vector of basis) {
        const times = random.int(0, common - 1);
        const multiple = scaled(vector, () => times);
        element = sum(orders, element, multiple);
      }
      return scaled(element, (place) => scales[place]!);
    }
    const most = Math.min(productOf(orders) / 2, largest(subtask, chosenCount));
    return { orders, chosen: distinctElements(random.anyScale(0, Math.floor(most)), draw) };
  };
}

/** Every list of orders from 2 to `size` whose product is at most `room`, the empty one first. */
function* everyOrders(size: number, room: number): Generator<Coordinates> {
  yield [];
  for (let order = 2; order <= Math.min(size, room); order++) {
    for (const rest of everyOrders(size, room / order)) yield [order, ...rest];
  }
}

function starts(groups: readonly Coordinates[]): Achievement[] {
  return groups.flatMap((orders) => [[], [orders.map(() => 0)]].map((chosen) => ({ orders, chosen })));
}

/** A subgroup of `size` elements with one of them left: the only filler. */
function oneLeft(size: number): Achievement {
  const step = 3 * toOdd(Math.floor(MAX_ORDER / size / 3));
  const chosen = Array.from({ length: size }, (_, index) => [index * step, 0]).toSpliced(size >> 1, 1);
  return { orders: [size * step, 3], chosen };
}

const widest = (order: number): Coordinates => new Array<number>(MAX_FACTORS).fill(order);

export const generators: Generators<Achievement> = {
  minSize: 2,
  families: {
    'two-by-two-by-n': (_, size) => ({ orders: [2, 2, size], chosen: [] }),
    any: lowRank('any'),
    odd: lowRank('odd'),
    klein: lowRank('klein'),
    lost: afterWinningMove(rules, solve, lowRank('any')),
    'lost-klein': afterWinningMove(rules, solve, lowRank('klein')),
  },
  hard: { family: 'two-by-two-by-n', maxSize: MAX_ORDER },
  edgeCases: () => ({
    widest: starts([MAX_ORDER, LARGEST_PRIME, FIRST_NINE_PRIMES, 2].map(widest)),
    'small-starts': starts([[20], [19], [2, 3], [2, 4], [4, 2], [2, 6], [2, 8], [3, 6], [4, 4], [2, 2, 2, 2]]),
    'large-cyclic': starts([[MAX_ORDER], [LARGEST_PRIME], [LARGEST_PRIME, MAX_ORDER], [2, 3, 5, 7, 11, 13, 17, 19]]),
    'klein-starts': starts([
      [6, 6],
      [6, 6, 3],
      [2, 6, 3],
      [2, 2, LARGEST_PRIME],
      [2, 2, LARGEST_PRIME, LARGEST_PRIME],
    ]),
    'which-half': starts([
      [MAX_ORDER - 2, MAX_ORDER],
      [MAX_ORDER, MAX_ORDER - 2],
      [6, 12],
      [30, LARGEST_PRIME, 100],
    ]),
    'one-filler': [3, 4, 49, 50, 51].map(oneLeft),
  }),
  *enumerate(size) {
    const products = [...everyOrders(size, LARGEST_ENUMERATED)].filter(
      (orders) => orders.length > 1 && orders.includes(size),
    );
    for (const orders of [[size], ...products]) {
      yield* everyChoice<Achievement>({ orders, chosen: [] }, [...elementsOf(orders)], generates);
    }
  },
  enumerationScope: `with one factor, or with at most ${LARGEST_ENUMERATED} elements`,
};
