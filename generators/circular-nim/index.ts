import { circleGame } from '../../problem/circles.js';
import { problem, SIMPLE_GAMES, SPORADIC_GAMES } from '../../problem/circular-nim/index.js';
import { solve } from '../../solutions/circular-nim/reference.js';
import { circleGenerators } from '../circles.js';

export const generators = circleGenerators({
  rules: problem.rules,
  solve,
  // Three draws in four are of the six games that are hard.
  games: [...SPORADIC_GAMES.flatMap((game) => Array.from({ length: 9 }, () => game)), ...SIMPLE_GAMES],
  hardGame: circleGame(6, 3),
  traps: [
    [circleGame(5, 2), '0 1 0 1 1'],
    [circleGame(5, 2), '1 0 1 0 0'],
    [circleGame(5, 3), '1 2 0 2 1'],
    [circleGame(8, 6), '0 1 1 0 1 0 1 1'],
    [circleGame(8, 6), '0 1 0 1 1 1 0 1'],
  ],
});
