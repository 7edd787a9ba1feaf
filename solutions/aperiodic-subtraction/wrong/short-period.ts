import { solveHeaps } from '../../heap-sums.js';
import { isCold, valuesFrom, type solve as solveRightly } from '../grundy.js';

/** The first 88 values do repeat with this period. */
const values = valuesFrom((heap) => isCold(heap % 34n));

export const solve: typeof solveRightly = ({ heaps }) => solveHeaps(heaps, values);
