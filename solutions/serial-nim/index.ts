import type { Solutions } from '../../problem/game.js';
import type { HeapRows } from '../../problem/heap-rows.js';
import type { SerialMove } from '../../problem/serial-nim/index.js';
import { counted } from '../../problem/text.js';
import { cppSolution, mistake, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { rowValue, solve } from './grundy.js';

export const solutions: Solutions<HeapRows, SerialMove> = {
  reference: { solve, reason: ({ rows }) => `${counted(rows.length, 'row')}, of ${describeXor(rows.map(rowValue))}` },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'computes the value of each row from right to left', PASSES),
    cppSolution('grundy'),
    mistake('strict-comparison', 'misses the case where a heap equals the value behind it', WRONG),
    mistake('counts-empty-heaps', 'does not skip empty heaps when it computes the value of a row', WRONG),
    mistake('won-or-lost', 'knows who wins each row alone, but not its value', WRONG),
    wrongProgram('left-to-right.py', 'computes the value of a row from left to right', WRONG),
    wrongProgram('never-empties.py', 'never takes the whole front heap', WRONG),
    wrongProgram('stops-at-empty.cpp', 'ignores all heaps to the left of an empty one', WRONG),
  ],
};
