import { GAME, problem } from '../../problem/circular-nim-7-4/index.js';
import { solve } from '../../solutions/circular-nim-7-4/reference.js';
import { circleGenerators } from '../circles.js';

const TRAPS = [
  // Won, but lost if an inequality is taken as weak.
  '0 0 2 1 1 1 2',
  '1 1 2 2 1 2 2',
  // Won, by moves that leave a pattern which starts at a later smallest heap.
  '0 1 0 1 1 0 1',
  // The only winning move sets a new minimum of d + e - g.
  '6 3 3 5 4 3 3',
];

export const generators = circleGenerators({
  rules: problem.rules,
  solve,
  games: [GAME],
  hardGame: GAME,
  traps: TRAPS.map((heaps) => [GAME, heaps]),
});
