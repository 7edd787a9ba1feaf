import { wonBy } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import { firstMove } from '../../../problem/rules.js';
import { rules } from '../../../problem/single-delete-nim/rules.js';
import { byLowestBit, lowestBit, ruleOn, thinBits } from '../losses.js';
import { winningMove, type solve as solveRightly } from '../reference.js';

function isLost(heaps: Heaps): boolean {
  if (!ruleOn(heaps).isLost) return false;
  const sorted = byLowestBit(heaps);
  const highest = lowestBit(sorted.at(-1)!);
  const reachesLastStep = new Set(heaps.map(lowestBit)).size === 4 && heaps.every((heap) => heap & highest);
  return !reachesLastStep || heaps.every((heap) => (heap & thinBits(sorted)) === 0n);
}

export const solve: typeof solveRightly = ({ heaps }) => {
  // It believes that it wins, so it plays any move when it finds no good one.
  return wonBy(isLost(heaps) ? undefined : (winningMove(heaps, isLost) ?? firstMove(rules, { heaps })));
};
