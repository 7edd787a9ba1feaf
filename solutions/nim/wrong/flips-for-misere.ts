import { wonBy } from '../../../problem/answer.js';
import { zeroingMove, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ play, heaps }) => {
  const move = zeroingMove(heaps);
  if (play === 'NORMAL') return wonBy(move);
  const first = heaps.findIndex((heap) => heap > 0n);
  return wonBy(move ? undefined : heaps.with(first, 0n));
};
