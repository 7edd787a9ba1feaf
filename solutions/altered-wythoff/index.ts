import type { AlteredWythoff } from '../../problem/altered-wythoff/rules.js';
import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import { showPair } from '../../problem/two-heaps.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { solve } from './reference.js';

function reason(position: AlteredWythoff): string {
  const [target] = solve(position).moves;
  const start = `heaps ${showPair(position.heaps)}`;
  if (!target) return `${start}, with no lost cell earlier in their row, column or diagonal`;
  const line = target[0] === position.heaps[0] ? 'column' : target[1] === position.heaps[1] ? 'row' : 'diagonal';
  return `${start}, with the lost cell ${showPair(target)} earlier in their ${line}`;
}

export const solutions: Solutions<AlteredWythoff, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('reference', 'sweeps the columns for their lost cells', [
    mistake('golden-ratio', "trusts Wythoff's formula far from the marks", WRONG_WHEN_LARGE),
    mistake('sorts-heaps', 'treats the cells (x, y) and (y, x) as the same'),
    mistake('one-per-column', 'keeps only one P mark for each column'),
  ]),
};
