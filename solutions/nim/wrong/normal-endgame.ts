import { wonBy } from '../../../problem/answer.js';
import { solve as solveRightly, zeroingMove } from '../grundy.js';

export const solve: typeof solveRightly = (position) =>
  position.heaps.some((heap) => heap > 1n) ? wonBy(zeroingMove(position.heaps)) : solveRightly(position);
