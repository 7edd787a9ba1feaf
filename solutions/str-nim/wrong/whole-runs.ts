import { wonBy, type Answer } from '../../../problem/answer.js';
import { erase } from '../../../problem/str-nim/rules.js';
import { winningErasures } from '../reference.js';

export function solve(word: string): Answer<string> {
  const erasure = winningErasures(word).find(({ run, count }) => count === run.length);
  return wonBy(erasure && erase(word, erasure.run.start, erasure.count));
}
