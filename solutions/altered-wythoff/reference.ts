import { labelAt, rules, type AlteredWythoff } from '../../problem/altered-wythoff/rules.js';
import { wonBy, type Answer } from '../../problem/answer.js';
import type { Heaps } from '../../problem/heaps.js';
import { lowestLostRows } from './sweep.js';

/** Looks for a lost cell one move away: among the marks, and then by a sweep of the columns. */
export function solve(position: AlteredWythoff): Answer<Heaps> {
  const { heaps, marks } = position;
  if (labelAt(marks, heaps) === 'P') return wonBy<Heaps>(undefined);
  const mark = marks.find(({ cell, label }) => label === 'P' && rules.whyIllegal(position, cell) === undefined);
  if (mark) return wonBy(mark.cell);

  const [x, y] = [Number(heaps[0]), Number(heaps[1])];
  const lowest = lowestLostRows(marks, x);
  const column = lowest.findIndex((v, u) => (u === x ? v < y : v === y || v - u === y - x));
  return wonBy(column < 0 ? undefined : [BigInt(column), BigInt(lowest[column]!)]);
}
