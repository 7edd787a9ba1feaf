import { circleGame, circleProblem, type CircleGame } from '../circles.js';
import { big, count, int, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';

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
  [count, width, steps.length, ...steps.toSorted()].join(' ');
const GAME_BY_TEXT = new Map(GAMES.map((game) => [writeGame(game), game]));

const shape = rows(
  {
    m: count('the number of heaps', 6, 8),
    width: int('the width k', 1, 'm'),
    s: count('the number of steps', 1, 8),
    steps: list('s', int('a step', 1, 7)),
  },
  { heaps: list('m', big('a heap', 0)) },
);

export const problem = circleProblem({
  id: 'extended-circular-nim',
  title: 'Extended Circular Nim',
  caseFormat: shaped(shape, {
    toPosition: ({ heaps, ...rest }) => ({
      game: GAME_BY_TEXT.get(writeGame({ ...rest, count: heaps.length }))!,
      heaps,
    }),
    toValue: ({ game: { width, steps }, heaps }) => ({ width, steps, heaps }),
    whyInvalid({ heaps: { length }, ...rest }) {
      const written = writeGame({ ...rest, count: length });
      if (GAME_BY_TEXT.has(written)) return undefined;
      const games = GAMES.filter((game) => game.count === length).map(writeGame);
      return {
        reason: `with ${length} heaps the game must be "${games.join('" or "')}", found "${written}"`,
        at: ['steps'],
      };
    },
    show: ({ game, heaps }) => `${writeGame(game)} / ${heaps.join(' ')}`,
  }),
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
