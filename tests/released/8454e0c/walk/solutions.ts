import { PASSES, standAlone, WRONG, type ResultSolutions } from 'grundy-judge';
import type { Position } from './problem.js';

const TOO_SLOW = { tiny: ['AC'], full: ['TLE', 'MLE', 'RE'] } as const;

/** The program with the role `reference` gives the answers. On small trees it is compared with a search from the rules. */
export const solutions: ResultSolutions<Position> = {
  searches: { backtracking: TOO_SLOW, memo: TOO_SLOW },
  bundled: [
    standAlone('reference', 'reference', 'reference.cpp', 'decides the vertices from the leaves up', PASSES),
    standAlone('first-is-parent', 'wrong', 'wrong/first-is-parent.cpp', 'walks an edge only from u to v', WRONG),
  ],
};
