import { solve as solveRightly } from '../grundy.js';

const SCALE = 10n ** 19n;

/** A very slightly larger fraction allows one more kind of move: taking exactly p/q. */
export const solve: typeof solveRightly = ({ p, q, heaps }) => solveRightly({ p: p * SCALE + 1n, q: q * SCALE, heaps });
