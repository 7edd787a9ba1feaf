import { circleGame, circleProblem, type Circle, type CircleGame } from '../circles.js';
import { readHeapCount, readHeaps } from '../heaps.js';
import type { Reader } from '../reader.js';

export const GAMES: readonly CircleGame[] = [
  circleGame(6, 2, [1, 2]),
  circleGame(6, 3, [1, 2]),
  circleGame(6, 2, [1, 3]),
  circleGame(7, 4, [1, 2]),
  circleGame(7, 5, [1, 2]),
  circleGame(8, 2, [1, 3]),
  circleGame(8, 4, [1, 3]),
  circleGame(8, 6, [1, 3]),
];

const writeGame = ({ count, width, steps }: Pick<CircleGame, 'count' | 'width' | 'steps'>): string =>
  [count, width, steps.length, ...steps].join(' ');

function readGame(input: Reader): CircleGame {
  const count = readHeapCount(input.nextLine('a game'), 6, 8);
  const width = input.integer('the width k', 1, count);
  const steps = Array.from({ length: input.integer('the number of steps', 1, count) }, () =>
    input.integer('a step', 1, count - 1),
  );
  const written = writeGame({ count, width, steps: steps.sort() });
  const games = GAMES.filter((game) => game.count === count);
  return (
    games.find((game) => writeGame(game) === written) ??
    input.fail(`with ${count} heaps the game must be "${games.map(writeGame).join('" or "')}", found "${written}"`)
  );
}

export const problem = circleProblem({
  id: 'extended-circular-nim',
  title: 'Extended Circular Nim',
  read(input): Circle {
    const game = readGame(input);
    return { game, heaps: readHeaps(input.nextLine('the heaps'), game.count) };
  },
  write: ({ game, heaps }) => `${writeGame(game)}\n${heaps.join(' ')}`,
  show: ({ game, heaps }) => `${writeGame(game)} / ${heaps.join(' ')}`,
  maxCases: 1000,
  legend:
    'A position shows $m$, $k$, the number of steps, and the steps. The heaps come after the `/`. ' +
    'To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n6 3 2 1 2\n2 0 1 0 3 0\n6 2 2 1 2\n1 1 1 0 0 0\n6 2 2 1 3\n2 1 1 0 0 1\n',
      note: [
        'In the first position, the step 2 reaches heaps 1, 3 and 5, so one move takes every stone.',
        'The second is lost: a move takes one stone or two, and the opponent takes the rest.',
        'In the third, take one stone from heap 1. Of the four single stones, a move then takes one from the odd places, one',
        'from the even places or one from each, and you answer in the same way.',
      ].join('\n'),
    },
  ],
});
