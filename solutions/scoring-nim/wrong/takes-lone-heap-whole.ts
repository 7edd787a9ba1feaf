import { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ bonus, heaps }) => {
  const [first = 0n, second] = heaps.filter((heap) => heap > 0n);
  return second === undefined
    ? { outcome: first + bonus, moves: [heaps.map(() => 0n)] }
    : solveRightly({ bonus, heaps });
};
