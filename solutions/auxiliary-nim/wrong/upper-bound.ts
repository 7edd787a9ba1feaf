import { solveBoards, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) =>
  solveBoards(position, { value: (a, b, c) => a + b + c, auxiliaryFor: (target, b, c) => target - b - c });
