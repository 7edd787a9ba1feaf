import type { ResultSolutions } from '../../problem/game.js';
import type { Tree } from '../../problem/tree-hackenbush/index.js';
import { cppSolution, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { branchValues, solve } from './grundy.js';

export const solutions: ResultSolutions<Tree> = {
  reference: { solve, reason: (tree) => `branches of ${describeXor(branchValues(tree))}` },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'Grundy values from the leaves up', PASSES),
    cppSolution('grundy'),
    wrongProgram('first-is-parent.cpp', 'assumes that the first end of an edge is the parent', WRONG),
    wrongProgram('lower-is-parent.cpp', 'assumes that the end with the lower number is the parent', WRONG),
    wrongProgram('adds-after-xor.cpp', 'adds 1 after the XOR of the children, and not to each of them', WRONG),
    wrongProgram('counts-edges.py', 'looks only at whether the number of edges is odd', WRONG),
  ],
};
