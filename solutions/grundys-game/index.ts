import type { ResultSolutions } from '../../problem/game.js';
import type { Heaps } from '../../problem/grundys-game/index.js';
import { usualSolutions, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { solve, valueOf } from './grundy.js';

export const solutions: ResultSolutions<Heaps> = {
  reference: { solve, reason: ({ h }) => `${h.length === 1 ? 'a heap' : 'heaps'} of ${describeXor(h.map(valueOf))}` },
  ...usualSolutions('grundy', 'a table of Grundy values, combined by XOR', [
    wrongProgram('equal-parts.cpp', 'lets a heap split into two equal parts'),
    wrongProgram('counts-twice.cpp', 'counts each split twice, once for each of its parts'),
    wrongProgram('only-lowering.cpp', 'leaves out the winning moves that raise the value of a heap'),
  ]),
};
