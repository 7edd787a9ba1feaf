import { solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = ({ bonus, heaps }) => solveRightly({ bonus: -bonus, heaps });
