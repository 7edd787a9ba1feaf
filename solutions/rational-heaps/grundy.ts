import { wonBy, type Answer } from '../../problem/answer.js';
import { minOf } from '../../problem/arithmetic.js';
import type { Heaps } from '../../problem/heaps.js';
import { heapsWithCounts, stepCounts } from '../../problem/rational-heaps/coordinates.js';
import type { RationalHeaps } from '../../problem/rational-heaps/rules.js';
import type { Pair } from '../../problem/two-heaps.js';
import { timesGolden, wythoffMove } from '../wythoff.js';

function nimMove([a, b]: Pair): Pair | undefined {
  const smaller = minOf([a, b]);
  return a === b ? undefined : [smaller, smaller];
}

/**
 * Plays Nim or Wythoff's game on the step counts. Cost: a few integer square roots.
 * Checked against the rules' oracle in tests/solutions/wythoff.test.ts.
 */
export function solveWith(position: RationalHeaps, golden: typeof timesGolden): Answer<Heaps> {
  const counts = stepCounts(position);
  const target = position.kind === 'NIM' ? nimMove(counts) : wythoffMove(counts, golden);
  return wonBy(target && heapsWithCounts(position, target));
}

export const solve = (position: RationalHeaps): Answer<Heaps> => solveWith(position, timesGolden);
