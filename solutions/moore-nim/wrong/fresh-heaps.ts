import { wonBy } from '../../../problem/answer.js';
import { bitsOf, placesWith, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ k, heaps }) => {
  const after = [...heaps];
  for (const bit of bitsOf(heaps)) {
    const holders = placesWith(heaps, bit);
    for (const place of holders.slice(0, holders.length % (k + 1))) after[place]! -= bit;
  }
  return wonBy(after.some((heap, place) => heap !== heaps[place]) ? after : undefined);
};
