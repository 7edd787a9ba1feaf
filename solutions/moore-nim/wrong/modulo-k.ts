import { wonBy } from '../../../problem/answer.js';
import { balancingMove, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ k, heaps }) => wonBy(balancingMove(heaps, k));
