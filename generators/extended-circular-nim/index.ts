import { circleGame } from '../../problem/circles.js';
import { GAMES, problem } from '../../problem/extended-circular-nim/index.js';
import { solve } from '../../solutions/extended-circular-nim/reference.js';
import { circleGenerators } from '../circles.js';

export const generators = circleGenerators({
  rules: problem.rules,
  solve,
  games: GAMES,
  hardGame: circleGame(6, 3, [1, 2]),
  traps: [
    [circleGame(6, 2, [1, 2]), '2 2 2 0 0 0'],
    [circleGame(7, 4, [1, 2]), '1 1 1 0 1 2 1'],
    [circleGame(7, 5, [1, 2]), '0 1 1 1 0 1 1'],
  ],
});
