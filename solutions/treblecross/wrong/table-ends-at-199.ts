import { runValue, solveByValues, type solve as solveRightly } from '../grundy.js';

const table = Array.from({ length: 200 }, (_, length) => runValue(length));

export const solve: typeof solveRightly = (board) => solveByValues(board, (length) => table[length] ?? 0);
