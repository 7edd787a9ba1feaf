/** `a[1] == 0`, `s[n] == "x"` or `row[r][c] == "."`. */
import { clamp } from '../integers.js';
import { settle, type Tally } from './tally.js';

export const element: Tally = {
  meet(cells, wishes) {
    const { ranks, range } = cells;
    for (const { about, low, high } of wishes) {
      const old = ranks[Number(about)];
      if (old !== undefined) settle(cells, Number(about), clamp(clamp(old, low, high), range.low, range.high));
    }
  },
};
