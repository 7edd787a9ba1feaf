import { wonBy, type Answer } from '../../../problem/answer.js';
import { erase, runsOf } from '../../../problem/str-nim/rules.js';
import { sumRule } from '../../sums.js';

export function solve(word: string): Answer<string> {
  const runs = runsOf(word);
  const choice = sumRule(runs.map(({ length }) => length));
  if (!choice) return wonBy<string>(undefined);
  const { start, length } = runs[choice.index]!;
  return wonBy(erase(word, start, length - choice.target));
}
