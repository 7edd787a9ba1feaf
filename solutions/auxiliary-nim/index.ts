import type { BoardMove } from '../../problem/auxiliary-nim/index.js';
import type { Solutions } from '../../problem/game.js';
import type { HeapRows } from '../../problem/heap-rows.js';
import { listInWords } from '../../problem/text.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { describeXor } from '../sums.js';
import { boardValues, solve, valuesOf } from './grundy.js';

function reason(position: HeapRows): string {
  const boards = position.rows.map((board) => `(${board.join(', ')})`);
  const values = describeXor(valuesOf(position, boardValues));
  return `${boards.length === 1 ? 'the board' : 'boards'} ${listInWords(boards, 2)}, ${values}`;
}

export const solutions: Solutions<HeapRows, BoardMove> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'a table for a below 64, and a + b + c beyond', [
    mistake('upper-bound', 'uses a + b + c as the value of every board'),
    mistake('lower-bound', 'uses a + (b ^ c) as the value of every board'),
    mistake('short-table', 'uses the value a + b + c from a = 32 on, which is too early', WRONG_WHEN_LARGE),
  ]),
};
