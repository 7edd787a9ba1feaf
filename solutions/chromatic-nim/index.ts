import { redTop, type ChromaticNim } from '../../problem/chromatic-nim/index.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { levelCounts } from './counts.js';
import { partner, solve } from './reference.js';

function reason(position: ChromaticNim): string {
  const stacks = `stacks of ${position.heaps.join(' and ')}`;
  const red = redTop(position);
  if (red === undefined) return `${stacks} with no red top, so one move takes everything`;
  const paired = partner(levelCounts(position.colouring), red, red);
  return `${stacks}, where red level ${red} is paired with ${paired === red ? 'itself' : `green level ${paired}`}`;
}

export const solutions: Solutions<ChromaticNim, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('reference', 'pairs red levels with green ones by binary search', [
    mistake(
      'pairs-in-order',
      'pairs the i-th green level with the i-th red one, even when there have been more red levels than green ones',
    ),
    mistake('floating-root', 'takes the root of d in floating point', WRONG_WHEN_LARGE),
  ]),
};
