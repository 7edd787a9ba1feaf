import type { Answer } from '../../../problem/answer.js';
import type { Avoidance } from '../../../problem/group-avoidance/rules.js';
import { paritiesOf, solveAs } from '../grundy.js';

export function solve(position: Avoidance): Answer<bigint> {
  return solveAs(position, position.n % 2n === 0n ? 'even' : paritiesOf(position));
}
