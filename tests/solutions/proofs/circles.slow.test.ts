import { describe, expect, test } from 'vitest';
import { circleGame } from '../../../problem/circles.js';
import { findMoveBetweenLost, findWonWithoutMove, type Claim } from './circle-claims.js';
import { minus, plus, shifted } from './polyhedra.js';

const FIVE_TWO: Claim = {
  game: circleGame(5, 2),
  conditions: ['b = e, a + b = c + d, b <= all'],
  families: ['11111 10100 10010'],
};

const SEVEN_FOUR: Claim = {
  game: circleGame(7, 4),
  conditions: [
    'a = b = 0, c = g = d + e + f',
    'a = b = c = d = e = f = g',
    'a <= all, a = b, c = g, d = f, a + c = d + e, 0 < a < e',
    'a <= all, a = f, b + c = d + e = g + a, a < b, a < e, a < c',
    'a <= all, a = f, b + c = d + e = g + a, a < b, a < e, a < d',
  ],
  families: ['0011001 0010101 0010011', '0010101 0011011', '0100101 0011001 0101001 0010101'],
  floors: ([, , c, d, e, , g], low) => [
    low,
    minus(low, low),
    shifted(low, -1),
    minus(plus(d!, e!), c!),
    minus(plus(d!, e!), g!),
  ],
};

const CLAIMS: Claim[] = [
  FIVE_TWO,
  { game: circleGame(5, 3), conditions: ['a = 0, b = e = c + d'], families: ['01101 01011'] },
  { game: circleGame(6, 3), conditions: ['a + b = d + e, a + f = c + d'], families: ['100100 010010 001001 101010'] },
  {
    game: circleGame(8, 6),
    conditions: ['a = 0, b = h = c + d = f + g, e = b <= c + g', 'a = 0, b = h = c + d = f + g, e = c + g <= b'],
    families: ['01101101 01011011 01010101', '01101101 01011011 01101011'],
  },
  {
    game: circleGame(7, 4, [1, 2]),
    conditions: ['a <= all, a = b = e, c = g, a + c = d + f'],
    families: ['1111111 0010011 0011001'],
  },
  { game: circleGame(7, 5, [1, 2]), conditions: ['a = 0, b = c = f = g = d + e'], families: ['0110111 0111011'] },
  SEVEN_FOUR,
];

describe.each(CLAIMS)('$game.name, with heaps of every size', (claim) => {
  test('no move leads from a lost position to another', () => {
    expect(findMoveBetweenLost(claim)).toBeUndefined();
  });

  test('from every other position, a greedy fill is a move to a lost one', () => {
    expect(findWonWithoutMove(claim)).toBeUndefined();
  });
});

describe('the proof fails for a method that is wrong', () => {
  test('a condition that is too weak', () => {
    expect(findMoveBetweenLost({ ...FIVE_TWO, conditions: ['b = e, a + b = c + d'] })).toHaveLength(5);
  });

  test('a missing pattern', () => {
    expect(findWonWithoutMove({ ...FIVE_TWO, families: ['10100 10010'] })).toHaveLength(5);
  });

  test('a missing guess at the new minimum, which few positions need', () => {
    const floors: Claim['floors'] = (reading, low) => SEVEN_FOUR.floors!(reading, low).slice(0, -1);
    expect(findWonWithoutMove({ ...SEVEN_FOUR, floors })).toHaveLength(7);
  });
});
