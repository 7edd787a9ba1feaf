import { Random } from '../../problem/random.js';
import { input, type Staircase } from '../../problem/staircase-nim/index.js';
import { oddSteps } from '../../solutions/staircase-nim/grundy.js';
import { sumRule } from '../../solutions/sums.js';
import { shapeGenerators } from '../from-shape.js';

const { random } = shapeGenerators(input).families;

function balanced(staircase: Staircase): Staircase {
  const choice = sumRule(oddSteps(staircase));
  return choice ? { ...staircase, a: staircase.a.with(2 * choice.index, choice.target) } : staircase;
}

const drawn = shapeGenerators(input, { lost: (...draw) => balanced(random!(...draw)) });

/** The other files with many staircases hold nearly only won ones. */
function manyLost(count: number): Staircase[] {
  const source = new Random(0, 'many-lost');
  return Array.from({ length: count }, () => {
    const a = Array.from({ length: source.int(1, 20) }, () => source.anyScale(0, 1e9));
    return balanced({ n: a.length, a });
  });
}

export const generators: typeof drawn = {
  ...drawn,
  edgeCases: (subtask) => ({
    ...drawn.edgeCases(subtask),
    ...(subtask.name === 'full' && { 'many-lost': manyLost(subtask.maxCases) }),
  }),
};
