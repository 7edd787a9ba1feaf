import { solveHeaps } from '../../heap-sums.js';
import { valuesFrom, type solve as solveRightly } from '../grundy.js';

const PHI_SQUARED = (3 + Math.sqrt(5)) / 2;

const values = valuesFrom((heap) => Math.floor(Math.ceil(Number(heap) / PHI_SQUARED) * PHI_SQUARED) === Number(heap));

export const solve: typeof solveRightly = ({ heaps }) => solveHeaps(heaps, values);
