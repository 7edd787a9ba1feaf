import { wonBy } from '../../../problem/answer.js';
import { ascending } from '../../../problem/arithmetic.js';
import { sortedMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ k, heaps }) => wonBy(sortedMove(heaps.toSorted(ascending), k));
