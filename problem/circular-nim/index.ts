import { circleGame, circleProblem, type CircleGame } from '../circles.js';
import { big, count, int, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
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

const gameOf = (heapCount: number, width: number): CircleGame | undefined =>
  GAMES.find((game) => game.count === heapCount && game.width === width);

const shape = rows({
  n: count('the number of heaps', 3, 8),
  k: int('the width k', 1),
  heaps: list('n', big('a heap', 0)),
});

export const problem = circleProblem({
  id: 'circular-nim',
  title: 'Circular Nim',
  caseFormat: shaped(shape, {
    toPosition: ({ k, heaps }) => ({ game: gameOf(heaps.length, k)!, heaps }),
    toValue: ({ game, heaps }) => ({ k: game.width, heaps }),
    whyInvalid({ k, heaps: { length } }) {
      if (gameOf(length, k)) return undefined;
      const widths = GAMES.filter((game) => game.count === length).map((game) => game.width);
      return { reason: `with ${length} heaps, k must be one of ${listInWords(widths.sort())}, found ${k}`, at: ['k'] };
    },
  }),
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
