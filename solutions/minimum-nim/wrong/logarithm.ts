import { solveHeaps } from '../../heap-sums.js';
import type { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ p, q, heaps }) => {
  const base = Number(q) / Number(q - p);
  return solveHeaps<number>(heaps, {
    value: (heap) => (heap === 0n ? 0 : Math.floor(Math.log(Number(heap)) / Math.log(base)) + 1),
    lower: (_, target) => (target === 0 ? 0n : BigInt(Math.ceil(base ** (target - 1)))),
  });
};
