import type { Solutions } from '../../problem/game.js';
import { subgroupOf, subgroupOrder, type Avoidance } from '../../problem/group-avoidance/rules.js';
import { counted } from '../../problem/text.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { grundyValue, paritiesOf, solve, type Parities } from './grundy.js';

const ENDINGS: Record<Parities, string> = {
  odd: 'only in maximal subgroups of odd order',
  even: 'only in maximal subgroups of even order',
  mixed: 'in maximal subgroups of both odd and even order',
};

function reason(position: Avoidance): string {
  const parities = paritiesOf(position);
  const chosen = counted(position.chosen.length, 'chosen element');
  const order = subgroupOrder(position.n, subgroupOf(position));
  return `${chosen} and a generated subgroup of order ${order}, which lies ${ENDINGS[parities]}, value ${grundyValue(position, parities)}`;
}

export const solutions: Solutions<Avoidance, bigint> = {
  reference: { solve, reason },
  ...usualSolutions('grundy', 'the parities of the maximal subgroups in which play can end', [
    mistake('forgets-the-identity', 'does not count choosing 0 as a move'),
    mistake('even-n-alike', 'assumes that every game with an even n lasts an even number of moves'),
    mistake('floating-point', 'reads the numbers as doubles', WRONG_WHEN_LARGE),
  ]),
};
