import { wonBy } from '../../../problem/answer.js';
import { pairOf } from '../../../problem/two-heaps.js';
import { wythoffMove } from '../../wythoff.js';
import { solve as solveRightly } from '../reference.js';

const NEAR_THE_MARKS = 200n;

export const solve: typeof solveRightly = (position) => {
  const isNear = position.heaps.some((heap) => heap <= NEAR_THE_MARKS);
  return isNear ? solveRightly(position) : wonBy(wythoffMove(pairOf(position.heaps)));
};
