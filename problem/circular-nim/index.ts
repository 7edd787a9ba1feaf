import { circleGame, circleProblem, type CircleGame } from '../circles.js';
import { readHeapCount, readHeaps } from '../heaps.js';
import { listInWords } from '../text.js';

/** Windows of one heap, of all but one, and of all. */
export const SIMPLE_GAMES: readonly CircleGame[] = [3, 4, 5, 6, 7, 8].flatMap((count) =>
  [1, count - 1, count].map((width) => circleGame(count, width)),
);
export const SPORADIC_GAMES: readonly CircleGame[] = [
  circleGame(4, 2),
  circleGame(5, 2),
  circleGame(5, 3),
  circleGame(6, 3),
  circleGame(6, 4),
  circleGame(8, 6),
];
export const GAMES = [...SPORADIC_GAMES, ...SIMPLE_GAMES];

export const problem = circleProblem({
  id: 'circular-nim',
  title: 'Circular Nim',
  read(input) {
    const count = readHeapCount(input.nextLine('a position'), 3, 8);
    const width = input.integer('the width k');
    const games = GAMES.filter((game) => game.count === count);
    const widths = (): string => listInWords(games.map((game) => game.width).sort());
    const game =
      games.find((game) => game.width === width) ??
      input.fail(`with ${count} heaps, k must be one of ${widths()}, found ${width}`);
    return { game, heaps: readHeaps(input, count) };
  },
  write: ({ game, heaps }) => `${game.count} ${game.width} ${heaps.join(' ')}`,
  maxCases: 1000,
  legend:
    'A position shows $n$ and $k$, then the $n$ heaps in order round the circle. ' +
    'To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n4 2 3 1 1 2\n4 2 2 1 2 1\n5 2 0 1 0 1 1\n',
      note: [
        'In the first position, lower heaps 4 and 1, which are neighbours, so that opposite heaps are equal.',
        'The second is like that already, and is lost: the opponent repeats every move on the opposite heaps.',
        'In the third, take one of the two neighbouring stones. No move can take both of the stones that are left.',
      ].join('\n'),
    },
  ],
});
