import type { Slide, Tokens } from '../../problem/directed-geography/rules.js';
import type { Solutions } from '../../problem/game.js';
import { listInWords } from '../../problem/text.js';
import { endOf } from '../../problem/trails.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { describeXor } from '../sums.js';
import { solve } from './grundy.js';
import { trailValues } from './values.js';

function reason({ graph, trails }: Tokens): string {
  const subject = trails.length > 1 ? 'tokens on vertices' : 'the token on vertex';
  return `${subject} ${listInWords(trails.map(endOf))}, ${describeXor(trails.map(trailValues(graph)))}`;
}

export const solutions: Solutions<Tokens, Slide> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'Grundy values, one strongly connected component at a time', [
    mistake(
      'one-value-a-vertex',
      'remembers one value for each vertex, and ignores which vertices the token has visited',
    ),
    mistake('win-or-lose', 'combines tokens by who wins each, and not by their values'),
    mistake('narrow-mex', 'finds the mex in a 32-bit mask', WRONG_WHEN_LARGE),
  ]),
};
