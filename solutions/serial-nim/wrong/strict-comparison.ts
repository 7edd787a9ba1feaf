import { solveRows, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) =>
  solveRows(position, (row) =>
    row.filter((heap) => heap > 0n).reduceRight((behind, heap) => (heap < behind ? heap - 1n : heap), 0n),
  );
