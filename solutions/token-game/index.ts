import type { ResultSolutions } from '../../problem/game.js';
import type { Token } from '../../problem/token-game/index.js';
import { cppSolution, PASSES, referenceSolver, TOO_SLOW, WRONG, wrongProgram } from '../bundled.js';
import { solve } from './reference.js';
import { working } from './working.js';

export const solutions: ResultSolutions<Token> = {
  reference: { solve, working },
  // With cycles, the search that remembers positions is the method itself, only slower.
  searches: { backtracking: TOO_SLOW, memo: { ...PASSES, full: ['AC', 'TLE'] } },
  bundled: [
    referenceSolver('reference', 'retrograde analysis', PASSES),
    cppSolution('reference'),
    wrongProgram(
      'stack-is-draw.cpp',
      'counts a vertex on the search stack as a draw, and remembers results that depend on this',
      WRONG,
    ),
    wrongProgram('no-draws.cpp', 'treats every vertex that is not won as lost, and so finds no draws', WRONG),
    wrongProgram('sweeps.cpp', 'goes over all vertices until nothing changes', { ...PASSES, full: ['TLE'] }),
  ],
};
