import { describeXor, mistake, PASSES, referenceSolver, SEARCHES_PASS_TINY, WRONG, type Solutions } from 'grundy-judge';
import { solve, valueOf } from './grundy.js';
import type { Move, Position } from './moves.js';

export const solutions: Solutions<Position, Move> = {
  reference: { solve, reason: ({ heaps }) => `heaps of ${describeXor(heaps.map(valueOf))}` },
  searches: SEARCHES_PASS_TINY,
  bundled: [
    referenceSolver('grundy', 'Grundy values of the heaps', PASSES),
    mistake('any-move', 'assumes that every position with a move is won', WRONG),
    mistake('heap-by-heap', 'plays to win one heap, and ignores the others', WRONG),
  ],
};
