import { solve as solveRightly } from '../grundy.js';

const rounded = (value: bigint): bigint => BigInt(Number(value));

export const solve: typeof solveRightly = ({ kind, n, chosen }) =>
  solveRightly({ kind, n: rounded(n), chosen: chosen.map(rounded) });
