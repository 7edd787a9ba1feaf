import { solveBoards, tabulatedBelow, type solve as solveRightly } from '../grundy.js';

const values = tabulatedBelow(32);

export const solve: typeof solveRightly = (position) => solveBoards(position, values);
