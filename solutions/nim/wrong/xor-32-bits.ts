import { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ play, heaps }) =>
  solveRightly({ play, heaps: heaps.map((heap) => BigInt.asUintN(32, heap)) });
