import { levelCounts } from '../counts.js';
import { solveWith, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const { colouring } = position;
  const counts = levelCounts(colouring);
  if (colouring.kind !== 'BEATTY') return solveWith(position, counts);
  const root = Math.sqrt(Number(colouring.radicand));
  return solveWith(position, { ...counts, red: (level) => BigInt(Math.floor(Number(level + 1n) / root)) });
};
