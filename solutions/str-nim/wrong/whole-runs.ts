import { wonBy } from '../../../problem/answer.js';
import { erase } from '../../../problem/str-nim/rules.js';
import { winningErasures, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (word) => {
  const erasure = winningErasures(word).find(({ run, count }) => count === run.length);
  return wonBy(erasure && erase(word, erasure.run.start, erasure.count));
};
