import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { ScoringNim } from '../../problem/scoring-nim/index.js';
import { mistake, usualSolutions } from '../bundled.js';
import { solve } from './reference.js';

export const solutions: Solutions<ScoringNim, Heaps> = {
  reference: {
    solve,
    reason: (position) =>
      `heaps ${position.heaps.join(' ')}, worth ${solve(position).outcome} to the player who moves next`,
  },
  ...usualSolutions('reference', 'a formula for two heaps, and a table for more', [
    mistake('takes-largest-heap', 'always takes the whole of the largest heap'),
    mistake(
      'bonus-to-the-wrong-player',
      'gives the bonus to the wrong player: it scores the empty position as B, not -B',
    ),
    mistake('takes-lone-heap-whole', 'always takes the whole heap when there is only one'),
  ]),
};
