import type { ResultSolutions } from '../../problem/game.js';
import type { Staircase } from '../../problem/staircase-nim/index.js';
import { cppSolution, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { oddSteps, solve } from './grundy.js';

export const solutions: ResultSolutions<Staircase> = {
  reference: { solve, reason: (staircase) => `odd-numbered steps with the ${describeXor(oddSteps(staircase))}` },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'the XOR of the odd steps', PASSES),
    cppSolution('grundy'),
    wrongProgram('all-steps.py', 'takes the XOR of all the steps', WRONG),
    wrongProgram('even-steps.py', 'uses the even steps, because it numbers the steps from 0', WRONG),
    wrongProgram('from-the-top.py', 'counts the odd steps from the top', WRONG),
  ],
};
