import { solveWith, type solve as solveRightly } from '../grundy.js';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export const solve: typeof solveRightly = (position) =>
  solveWith(position, (n) => BigInt(Math.floor(Number(n) * GOLDEN_RATIO)));
