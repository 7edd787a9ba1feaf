import { describe, expect, test } from 'vitest';
import { circleGame, type CircleGame } from '../../problem/circles.js';
import { GAME as SEVEN_FOUR } from '../../problem/circular-nim-7-4/index.js';
import { GAMES as CIRCULAR, problem, SIMPLE_GAMES } from '../../problem/circular-nim/index.js';
import { GAMES as EXTENDED, problem as extendedProblem } from '../../problem/extended-circular-nim/index.js';
import { readInput } from '../../problem/input.js';
import { reference as sevenFour } from '../../solutions/circular-nim-7-4/reference.js';
import { reference as circular } from '../../solutions/circular-nim/reference.js';
import { reference as extended } from '../../solutions/extended-circular-nim/reference.js';

const { rules } = problem;
const heapsOf = (text: string) => text.split(' ').map(BigInt);

/** From the windows alone: 1 for each lost position with heaps below `base`, at the number that has them as digits. */
function lostTable({ count, windows }: CircleGame, base: number) {
  const lost = new Uint8Array(base ** count);
  const strides = Array.from({ length: count }, (_, place) => base ** place);
  // A bit for each window that leads to a lost position, if taking nothing is allowed too.
  const reaches = new Uint16Array(lost.length);
  const windowsAt = strides.map((_, place) =>
    windows.reduce((bits, window, index) => bits | (Number(window.includes(place)) << index), 0),
  );
  for (let index = 0; index < lost.length; index++) {
    let bits = 0;
    for (let place = 0, rest = index; place < count; place++, rest = Math.floor(rest / base)) {
      if (rest % base > 0) bits |= reaches[index - strides[place]!]! & windowsAt[place]!;
    }
    lost[index] = Number(bits === 0);
    reaches[index] = bits || 0xffff;
  }
  return lost;
}

const LARGEST_HEAP: Record<number, number> = { 4: 7, 5: 7, 6: 7, 7: 6, 8: 4 };

describe.each([
  ['circular-nim', circular, CIRCULAR, 150],
  ['circular-nim-7-4', sevenFour, [SEVEN_FOUR], 1500],
  ['extended-circular-nim', extended, EXTENDED, 300],
] as const)('%s', (_, reference, games, sampled) => {
  test.each(games)(
    '$name agrees with a table made from the rules, on a spread of lost and of won positions',
    (game) => {
      const base = (SIMPLE_GAMES.includes(game) ? 3 : LARGEST_HEAP[game.count]!) + 1;
      const lost = lostTable(game, base);
      const indexOf = (heaps: readonly bigint[]) => heaps.reduceRight((index, heap) => index * base + Number(heap), 0);
      const totalLost = lost.reduce((sum, isLost) => sum + isLost, 0);
      const every = [lost.length - totalLost, totalLost].map((total) => Math.ceil(total / sampled) | 1);
      const seen = [0, 0];
      const wrong: string[] = [];
      for (let index = 0; index < lost.length; index++) {
        const isLost = lost[index]!;
        if (seen[isLost]!++ % every[isLost]! !== 0) continue;
        const circle = { game, heaps: [...index.toString(base).padStart(game.count, '0')].reverse().map(BigInt) };
        const { outcome, moves } = reference.solve(circle);
        const wins = moves.some((move) => rules.whyIllegal(circle, move) === undefined && lost[indexOf(move)]);
        if (outcome !== reference.outcome!(circle) || (isLost ? outcome !== 'loss' : !wins))
          wrong.push(circle.heaps.join());
      }
      expect(wrong).toEqual([]);
    },
  );
});

test('seven heaps: a move that needs the new minimum d + e - g is found', () => {
  const { moves } = sevenFour.solve({ game: SEVEN_FOUR, heaps: heapsOf('6 3 3 5 4 3 3') });
  expect(moves).toEqual([heapsOf('6 1 2 5 4 3 1')]);
});

test('a move may wrap round, but may not close the circle over an empty heap or mix steps', () => {
  const why = (game: CircleGame, before: string, after: string) =>
    rules.whyIllegal({ game, heaps: heapsOf(before) }, heapsOf(after));
  expect(why(circleGame(5, 2), '1 0 1 1 1', '0 0 1 1 0')).toBeUndefined();
  expect(why(circleGame(5, 2), '1 0 1 1 1', '0 0 0 1 1')).toMatch(/heaps 1 and 3 change, and no 2 heaps in a row/);
  expect(why(circleGame(6, 3, [1, 2]), '1 1 1 1 1 1', '0 0 1 0 1 1')).toMatch(/no 3 heaps at a step of 1 or 2/);
});

test('a game that is not listed is refused, with those that are', () => {
  expect(() => readInput(problem, '1\n6 2 1 1 1 1 1 1\n')).toThrow('k must be one of 1, 3, 4, 5 and 6, found 2');
  expect(() => readInput(extendedProblem, '1\n7 3 2 1 2\n1 1 1 1 1 1 1\n')).toThrow('"7 4 2 1 2" or "7 5 2 1 2"');
});
