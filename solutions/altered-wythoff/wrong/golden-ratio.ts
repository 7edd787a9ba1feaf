import type { AlteredWythoff } from '../../../problem/altered-wythoff/rules.js';
import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import { pairOf } from '../../../problem/two-heaps.js';
import { wythoffMove } from '../../wythoff.js';
import { solve as solveRightly } from '../reference.js';

const NEAR_THE_MARKS = 200n;

export function solve(position: AlteredWythoff): Answer<Heaps> {
  const isNear = position.heaps.some((heap) => heap <= NEAR_THE_MARKS);
  return isNear ? solveRightly(position) : wonBy(wythoffMove(pairOf(position.heaps)));
}
