import type { Solutions } from '../../problem/game.js';
import type { HeapRows } from '../../problem/heap-rows.js';
import type { SerialMove } from '../../problem/serial-nim/index.js';
import { counted } from '../../problem/text.js';
import { mistake, usualSolutions, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { rowValue, solve } from './grundy.js';

export const solutions: Solutions<HeapRows, SerialMove> = {
  reference: { solve, reason: ({ rows }) => `${counted(rows.length, 'row')}, of ${describeXor(rows.map(rowValue))}` },
  ...usualSolutions('grundy', 'computes the value of each row from right to left', [
    mistake('strict-comparison', 'misses the case where a heap equals the value behind it'),
    mistake('counts-empty-heaps', 'does not skip empty heaps when it computes the value of a row'),
    mistake('won-or-lost', 'knows who wins each row alone, but not its value'),
    wrongProgram('left-to-right.py', 'computes the value of a row from left to right'),
    wrongProgram('never-empties.py', 'never takes the whole front heap'),
    wrongProgram('stops-at-empty.cpp', 'ignores all heaps to the left of an empty one'),
  ]),
};
