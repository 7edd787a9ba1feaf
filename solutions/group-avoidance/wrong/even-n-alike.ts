import { paritiesOf, solveAs, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) =>
  solveAs(position, position.n % 2n === 0n ? 'even' : paritiesOf(position));
