import { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ game, heaps }) => {
  const windows = game.windows.filter((window) => window[0]! + game.width <= game.count);
  return solveRightly({ game: { ...game, windows }, heaps });
};
