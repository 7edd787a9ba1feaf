import { wonBy } from '../../../problem/answer.js';
import { erase, runsOf } from '../../../problem/str-nim/rules.js';
import { sumRule } from '../../sums.js';
import type { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (word) => {
  const runs = runsOf(word);
  const choice = sumRule(runs.map(({ length }) => length));
  if (!choice) return wonBy<string>(undefined);
  const { start, length } = runs[choice.index]!;
  return wonBy(erase(word, start, length - choice.target));
};
