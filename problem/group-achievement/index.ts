import { chosenCount, GENERATES_ALREADY, readChosen, readChosenCount, showElement } from '../groups.js';
import { perCase, type Measure } from '../limits.js';
import type { Reader } from '../reader.js';
import { shorterLists, smallerNumbers } from '../shrinking.js';
import { usualProblem } from '../usual-problem.js';
import { MAX_ORDER, primesOf, type Coordinates } from './ranks.js';
import { generates, rules, type Achievement } from './rules.js';

/** Reading a case factors every order, so their number is bounded here and not left to the subtasks. */
export const MAX_FACTORS = 8;

const factorCount: Measure<Achievement> = { label: 'factors', of: ({ orders }) => orders.length };
const largestFactor: Measure<Achievement> = { label: 'order of a factor', of: ({ orders }) => Math.max(...orders) };

export const groupOrder: Measure<Achievement> = {
  label: 'elements of the group',
  of: ({ orders }) => orders.reduce((product, order) => product * BigInt(order), 1n),
};

function read(input: Reader): Achievement {
  const length = input.nextLine('a group').integer('the number of factors', 1, MAX_FACTORS);
  const count = readChosenCount(input);
  input.nextLine('the orders of the factors');
  const orders = Array.from({ length }, () => input.integer('the order of a factor', 2, MAX_ORDER));
  const chosen = readChosen(input, count, () => {
    input.nextLine('a chosen element');
    return orders.map((order) => input.integer('a coordinate', 0, order - 1));
  });
  return generates({ orders, chosen }) ? input.fail(GENERATES_ALREADY) : { orders, chosen };
}

function* shrink({ orders, chosen }: Achievement): Generator<Achievement> {
  for (const fewer of shorterLists(chosen)) yield { orders, chosen: fewer };
  for (const places of shorterLists([...orders.keys()])) {
    const keep = (numbers: Coordinates): Coordinates => places.map((place) => numbers[place]!);
    yield { orders: keep(orders), chosen: chosen.map(keep) };
  }
  for (const [place, order] of orders.entries()) {
    const divisors = primesOf(orders).flatMap((prime) => (order % prime === 0 ? [order / prime] : []));
    for (const smaller of [...divisors, ...smallerNumbers(BigInt(order))].map(Number).filter((size) => size >= 2)) {
      const reduced = chosen.map((element) => element.with(place, element[place]! % smaller));
      yield { orders: orders.with(place, smaller), chosen: reduced };
    }
  }
}

export const problem = usualProblem<Achievement, Coordinates>({
  id: 'group-achievement',
  title: 'Group Achievement',
  rules,
  caseFormat: {
    noun: 'position',
    read,
    write: ({ orders, chosen }) =>
      [[orders.length, chosen.length], orders, ...chosen].map((line) => line.join(' ')).join('\n'),
    shrink,
    show: ({ orders, chosen }) => `orders ${orders.join(' ')}; chosen ${chosen.map(showElement).join(' ') || 'none'}`,
  },
  moveFormat: {
    read: (output, { orders }) => orders.map(() => output.integer('a coordinate')),
    write: (element) => element.join(' '),
    name: (element) => `element ${showElement(element)}`,
    inWords: (element) => `chooses element ${showElement(element)}`,
    ending: 'generates the group',
  },
  size: largestFactor,
  tiny: { maxCases: 20, limits: [perCase(largestFactor, { min: 2, max: 20 }), perCase(groupOrder, { max: 20 })] },
  full: {
    maxCases: 50,
    limits: [
      perCase(factorCount, { min: 1, max: MAX_FACTORS }),
      perCase(largestFactor, { min: 2, max: MAX_ORDER }),
      perCase(chosenCount, { max: 50 }),
    ],
  },
  symbols: {
    factors: 'r',
    'order of a factor': 'n_i',
    'elements of the group': 'n_1 \\cdots n_r',
    'chosen elements': '0 \\le k',
  },
  legend:
    'A position shows the orders of the factors, and the chosen elements. ' +
    'To move, type the $r$ coordinates of an element.',
  samples: [
    {
      input: '3\n2 0\n2 2\n2 1\n3 3\n0 0\n2 1\n2 3\n1 0\n',
      note: [
        'In the first group any two elements other than zero generate it. You choose zero, so the opponent must choose the first of two.',
        'In the second, zero is gone. No single element generates the group. Whichever one you choose, the opponent can add a second so that the two generate it.',
        'In the third, $(0, 1)$ generates the group together with $(1, 0)$.',
      ].join('\n'),
    },
  ],
});
