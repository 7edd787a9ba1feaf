import { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) =>
  solveRightly({ ...position, chosen: [...new Set([0n, ...position.chosen])] });
