import { GAP, type Take } from '../../../problem/sticks/rules.js';
import { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (table) => {
  const { outcome, moves } = solveRightly(table);
  const numbered = ({ row, first, last }: Take): Take => {
    const gone = table.rows[row - 1]!.slice(0, first).split(GAP).length - 1;
    return { row, first: first - gone, last: last - gone };
  };
  return { outcome, moves: moves.map(numbered) };
};
