import type { ResultSolutions } from '../../problem/game.js';
import type { Token } from '../../problem/token-game/index.js';
import { PASSES, TOO_SLOW, usualSolutions, wrongProgram } from '../bundled.js';
import { solve } from './reference.js';
import { working } from './working.js';

export const solutions: ResultSolutions<Token> = {
  reference: { solve, working },
  ...usualSolutions('reference', 'retrograde analysis', [
    wrongProgram(
      'stack-is-draw.cpp',
      'counts a vertex on the search stack as a draw, and remembers results that depend on this',
    ),
    wrongProgram('no-draws.cpp', 'treats every vertex that is not won as lost, and so finds no draws'),
    wrongProgram('sweeps.cpp', 'goes over all vertices until nothing changes', { ...PASSES, full: ['TLE'] }),
  ]),
  // With cycles, the search that remembers positions is the method itself, only slower.
  searches: { backtracking: TOO_SLOW, memo: { ...PASSES, full: ['AC', 'TLE'] } },
};
