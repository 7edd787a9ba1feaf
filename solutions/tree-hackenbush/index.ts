import type { ResultSolutions } from '../../problem/game.js';
import type { Tree } from '../../problem/tree-hackenbush/index.js';
import { usualSolutions, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { branchValues, solve } from './grundy.js';

export const solutions: ResultSolutions<Tree> = {
  reference: { solve, reason: (tree) => `branches of ${describeXor(branchValues(tree))}` },
  ...usualSolutions('grundy', 'Grundy values from the leaves up', [
    wrongProgram('first-is-parent.cpp', 'assumes that the first end of an edge is the parent'),
    wrongProgram('lower-is-parent.cpp', 'assumes that the end with the lower number is the parent'),
    wrongProgram('adds-after-xor.cpp', 'adds 1 after the XOR of the children, and not to each of them'),
    wrongProgram('counts-edges.py', 'looks only at whether the number of edges is odd'),
  ]),
};
