import { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ radices, heaps }) =>
  solveRightly({ radices: radices.toReversed(), heaps });
