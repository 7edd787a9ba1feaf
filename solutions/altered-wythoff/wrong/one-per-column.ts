import { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ heaps, marks }) => {
  const lost = new Map(marks.filter(({ label }) => label === 'P').map((mark) => [mark.cell[0], mark]));
  return solveRightly({ heaps, marks: [...lost.values(), ...marks.filter(({ label }) => label === 'N')] });
};
