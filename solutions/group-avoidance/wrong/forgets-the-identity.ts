import type { Answer } from '../../../problem/answer.js';
import type { Avoidance } from '../../../problem/group-avoidance/rules.js';
import { solve as solveRightly } from '../grundy.js';

export function solve(position: Avoidance): Answer<bigint> {
  return solveRightly({ ...position, chosen: [...new Set([0n, ...position.chosen])] });
}
