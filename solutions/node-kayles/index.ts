import type { Solutions } from '../../problem/game.js';
import { componentsOf, type Kayles } from '../../problem/node-kayles/rules.js';
import { listInWords } from '../../problem/text.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { describeXor } from '../sums.js';
import { componentValues, solve } from './grundy.js';

function reason(position: Kayles): string {
  const parts = componentsOf(position).map(
    ({ shape, vertices }) => `a ${shape === 'other' ? 'branched component' : shape} of ${vertices.length}`,
  );
  return `${listInWords(parts, 4)}, ${describeXor(componentValues(position))}`;
}

export const solutions: Solutions<Kayles, number> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'Grundy values of the components', [
    mistake('ordinary-kayles', 'takes the values of paths from the table of ordinary Kayles'),
    mistake(
      'period-from-the-start',
      'uses the period 34 for short paths too, where it does not hold yet',
      WRONG_WHEN_LARGE,
    ),
    mistake('ignores-isolated', 'forgets vertices that have no edge'),
  ]),
};
