import type { Solutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/heaps.js';
import type { MixedRadix } from '../../problem/mixed-radix-nim/rules.js';
import { listInWords } from '../../problem/text.js';
import { mistake, usualSolutions } from '../bundled.js';
import { columnsOf, solve, valueOf } from './grundy.js';

function reason(position: MixedRadix): string {
  const columns = columnsOf(position);
  const sums = listInWords(
    columns.map(({ sum, radix }) => `${sum} mod ${radix}`),
    4,
  );
  return `digits that add up to ${sums} (lowest first), value ${valueOf(columns)}`;
}

export const solutions: Solutions<MixedRadix, Heaps> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'adds the digits without carries', [
    mistake('plain-xor', 'plays Nim whatever the radices are'),
    mistake('radices-reversed', 'reads the radices in reverse order'),
    mistake('one-heap-only', 'looks only for moves in a single heap'),
  ]),
};
