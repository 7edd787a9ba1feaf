import type { Answer } from '../../../problem/answer.js';
import type { Avoidance } from '../../../problem/group-avoidance/rules.js';
import { solve as solveRightly } from '../grundy.js';

const rounded = (value: bigint): bigint => BigInt(Number(value));

export function solve({ kind, n, chosen }: Avoidance): Answer<bigint> {
  return solveRightly({ kind, n: rounded(n), chosen: chosen.map(rounded) });
}
