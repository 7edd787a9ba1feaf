import type { ResultSolutions } from '../../problem/game.js';
import type { Staircase } from '../../problem/staircase-nim/index.js';
import { usualSolutions, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { oddSteps, solve } from './grundy.js';

export const solutions: ResultSolutions<Staircase> = {
  reference: { solve, reason: (staircase) => `odd-numbered steps with the ${describeXor(oddSteps(staircase))}` },
  ...usualSolutions('grundy', 'the XOR of the odd steps', [
    wrongProgram('all-steps.py', 'takes the XOR of all the steps'),
    wrongProgram('even-steps.py', 'uses the even steps, because it numbers the steps from 0'),
    wrongProgram('from-the-top.py', 'counts the odd steps from the top'),
  ]),
};
