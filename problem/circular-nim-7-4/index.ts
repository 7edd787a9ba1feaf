import { circleGame, circleProblem } from '../circles.js';
import { big, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';

export const GAME = circleGame(7, 4);

export const problem = circleProblem({
  id: 'circular-nim-7-4',
  title: 'Circular Nim (7, 4)',
  caseFormat: shaped(rows({ heaps: list(GAME.count, big('a heap', 0)) }), {
    toPosition: ({ heaps }) => ({ game: GAME, heaps }),
    toValue: (circle) => circle,
  }),
  maxCases: 200,
  legend:
    'A position shows the seven heaps in order round the circle. ' +
    'To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n2 1 0 0 0 1 3\n0 0 1 0 1 0 1\n1 0 2 0 1 0 1\n',
      note: [
        'In the first position, heaps 6, 7, 1 and 2 are four in a row, so one move takes every stone.',
        'The second is lost: no move reaches all three stones, and any one or two of them can be taken at once.',
        'In the third, lower heaps 1 and 3 by one stone each, which leaves the second position.',
      ].join('\n'),
    },
  ],
});
