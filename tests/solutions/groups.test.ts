import { describe, expect, test } from 'vitest';
import { generators as achievementGenerators } from '../../generators/group-achievement/index.js';
import { generators as avoidanceGenerators } from '../../generators/group-avoidance/index.js';
import { Random } from '../../problem/random.js';
import { groupOrder, problem as achievement } from '../../problem/group-achievement/index.js';
import { timesModulo, type Coordinates } from '../../problem/group-achievement/ranks.js';
import { elementsOf, generates, sum } from '../../problem/group-achievement/rules.js';
import { problem as avoidance } from '../../problem/group-avoidance/index.js';
import { isPrime } from '../../problem/group-avoidance/primality.js';
import { orderOf, product, subgroupOf, subgroupOrder, type Avoidance } from '../../problem/group-avoidance/rules.js';
import { readCase } from '../../problem/input.js';
import { solve as solveAchievement } from '../../solutions/group-achievement/reference.js';
import { grundyValue, paritiesOf, solve as solveAvoidance } from '../../solutions/group-avoidance/grundy.js';
import { mex } from '../../solutions/sums.js';
import { misjudged } from '../support/small-positions.js';

/** The generated subgroup, by its definition. */
function closure<Element>(identity: Element, chosen: readonly Element[], times: (a: Element, b: Element) => Element) {
  const found = new Map([[String(identity), identity]]);
  for (const element of found.values()) {
    for (const next of chosen.map((other) => times(element, other))) found.set(String(next), next);
  }
  return [...found.values()];
}

describe('group avoidance', () => {
  const small: Avoidance[] = [];
  for (let n = 2; n <= 16; n++) {
    for (const position of avoidanceGenerators.enumerate(n)) {
      if (orderOf(position) > 16n) break;
      small.push(position);
    }
  }

  test('C 6 is won by 2, and C 12 is lost', () => {
    expect(solveAvoidance(readCase(avoidance, 'C 6 0')).moves).toEqual([2n]);
    expect(solveAvoidance(readCase(avoidance, 'C 12 0')).outcome).toBe('loss');
  });

  test('the gcd gives the subgroup that products give', () => {
    const differing = small.filter((position) => {
      const { n, chosen } = position;
      const generated = closure(0n, chosen, (one, other) => product(n, one, other));
      return subgroupOrder(n, subgroupOf(position)) !== BigInt(generated.length);
    });
    expect(differing).toEqual([]);
  });

  test('with up to 16 elements, each value is the mex of its options, each move leaves 0, and the end is recognised', () => {
    const { rules } = avoidance;
    const valueOf = (position: Avoidance) => grundyValue(position, paritiesOf(position));
    const differing = small.filter((position) => {
      const options = new Map([...rules.moves(position)].map((move) => [move, valueOf(rules.play(position, move))]));
      const value = mex(options.values());
      const left = solveAvoidance(position).moves.map((move) => options.get(move));
      return (
        valueOf(position) !== value ||
        left.join() !== (value === 0 ? '' : '0') ||
        rules.isOver!(position) !== (options.size === 0)
      );
    });
    expect(differing).toEqual([]);
  });

  test('primes are told from composites, strong pseudoprimes included', () => {
    const numbers = Array.from({ length: 2100 }, (_, index) => index + 1);
    const byDivision = numbers.filter(
      (value) => numbers.find((divisor) => divisor > 1 && value % divisor === 0) === value,
    );
    expect(numbers.filter((value) => isPrime(BigInt(value)))).toEqual(byDivision);
    expect([151n * 751n * 28_351n, 10_670_053n * 32_010_157n, 10n ** 18n - 11n].map(isPrime)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test.each([
    ['C 6 2\n2 3', 'generate the group already'],
    ['D 4 2\n5 5', 'the element 5 is there twice'],
    ['D 2 0', 'n must be at least 3'],
  ])('the case %j is refused', (text, reason) => {
    expect(() => readCase(avoidance, text)).toThrow(reason);
  });
});

describe('group achievement', () => {
  test('Z2 x Z2 is won by zero, and Z2 x Z4 is lost', () => {
    expect(solveAchievement(readCase(achievement, '2 0\n2 2')).moves).toEqual([[0, 0]]);
    expect(solveAchievement(readCase(achievement, '2 0\n2 4')).outcome).toBe('loss');
  });

  test('products modulo numbers near 10^9 are exact', () => {
    const random = new Random(1);
    for (let round = 0; round < 100; round++) {
      const [one, other, modulus] = [random.int(0, 1e9), random.int(0, 1e9), random.int(2, 1e9)];
      expect(BigInt(timesModulo(one, other, modulus))).toBe((BigInt(one) * BigInt(other)) % BigInt(modulus));
    }
  });

  test('the reference agrees with the oracle on every position with up to 12 elements', () => {
    const positions = Array.from({ length: 11 }, (_, index) => index + 2)
      .flatMap((size) => [...achievementGenerators.enumerate(size)])
      .filter((position) => groupOrder.of(position) <= 12);
    expect(misjudged(achievement.rules, solveAchievement, positions)).toEqual([]);
  });

  // What can follow a position depends only on the subgroup generated and on how many of its elements are chosen.
  test.each([[[2, 4, 3]], [[2, 2, 6]], [[6, 6]], [[3, 3, 3]], [[3, 12]], [[3, 6, 6]]])(
    'the reference agrees with a search over subgroups and counts for the orders %j',
    (orders: Coordinates) => {
      const elements = [...elementsOf(orders)];
      const places = new Map(elements.map((element, place) => [String(element), place]));
      const sums = elements.map((one) => elements.map((other) => places.get(String(sum(orders, one, other)))!));
      const span = (chosen: number[]) => closure(0, chosen, (one, other) => sums[one]![other]!).sort();

      const subgroups = new Map<string, { members: number[]; basis: number[]; joins: string[] }>();
      function explore(basis: number[]): string {
        const members = span(basis);
        const key = members.join();
        if (subgroups.has(key)) return key;
        const joins: string[] = [];
        subgroups.set(key, { members, basis, joins });
        for (const place of elements.keys()) joins.push(members.includes(place) ? key : explore([...basis, place]));
        return key;
      }
      explore([]);

      const known = new Map<string, boolean>();
      function wins(key: string, count: number): boolean {
        const { members, joins } = subgroups.get(key)!;
        if (members.length === elements.length) return false;
        const state = `${count} ${key}`;
        if (!known.has(state)) {
          const options = [...new Set(joins)].filter((next) => next !== key || count < members.length);
          known.set(
            state,
            options.some((next) => !wins(next, count + 1)),
          );
        }
        return known.get(state)!;
      }

      for (const [key, { members, basis, joins }] of subgroups) {
        const inOrder = [...new Set([...basis, ...members])].map((place) => elements[place]!);
        const isWhole = members.length === elements.length;
        expect(generates({ orders, chosen: inOrder.slice(0, basis.length) })).toBe(isWhole);
        for (let count = basis.length; !isWhole && count <= members.length; count++) {
          const position = { orders, chosen: inOrder.slice(0, count) };
          const [move] = solveAchievement(position).moves;
          const isRight = move
            ? !achievement.rules.whyIllegal(position, move) && !wins(joins[places.get(String(move))!]!, count + 1)
            : !wins(key, count);
          if (!isRight) expect.fail(achievement.caseFormat.write(position));
        }
      }
    },
  );

  test.each([
    ['2 1\n2 3\n1 1', 'generate the group already'],
    ['2 2\n2 2\n0 1\n0 1', 'the element (0, 1) is there twice'],
    ['1 1\n4\n4', 'a coordinate must be at most 3'],
  ])('the case %j is refused', (text, reason) => {
    expect(() => readCase(achievement, text)).toThrow(reason);
  });
});
