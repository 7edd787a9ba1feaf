import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { stepCounts } from '../../problem/rational-heaps/coordinates.js';
import type { RationalHeaps } from '../../problem/rational-heaps/rules.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { describeXor } from '../sums.js';
import { wythoffPartner } from '../wythoff.js';
import { solve } from './grundy.js';

function reason(position: RationalHeaps): string {
  const [a, b] = stepCounts(position);
  const working = position.kind === 'NIM' ? describeXor([a, b]) : `Wythoff's game pairs ${a} with ${wythoffPartner(a)}`;
  return `room for ${a} of the first step and ${b} of the second: ${working}`;
}

export const solutions: Solutions<RationalHeaps, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', "Nim or Wythoff's game on the numbers of steps that fit", [
    mistake('drops-remainder', 'assumes that the heaps are a whole number of steps'),
    mistake('floating-ratio', 'multiplies by the golden ratio in floating point', WRONG_WHEN_LARGE),
  ]),
};
