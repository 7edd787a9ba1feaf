import { input, type Staircase } from '../../problem/staircase-nim/index.js';
import { oddSteps } from '../../solutions/staircase-nim/grundy.js';
import { sumRule } from '../../solutions/sums.js';
import { shapeGenerators } from '../from-shape.js';

const { random } = shapeGenerators(input).families;

function balanced(staircase: Staircase): Staircase {
  const choice = sumRule(oddSteps(staircase));
  return choice ? { ...staircase, a: staircase.a.with(2 * choice.index, choice.target) } : staircase;
}

export const generators = shapeGenerators(input, { lost: (...draw) => balanced(random!(...draw)) });
