import { solveBounds } from '../../problem/input.js';
import { largest } from '../../problem/limits.js';
import { longestRun, MIN_CELLS, problem } from '../../problem/treblecross/index.js';
import type { Board } from '../../problem/treblecross/rules.js';
import type { Generators } from '../generators.js';
import { edgeCases } from './edge-cases.js';
import { everyBoard } from './enumerate.js';
import { families } from './families.js';

export const generators: Generators<Board> = {
  minSize: MIN_CELLS,
  families,
  hard: { family: 'empty', maxSize: largest(solveBounds(problem), longestRun) },
  edgeCases,
  enumerate: everyBoard,
};
