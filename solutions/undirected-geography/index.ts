import type { Solutions } from '../../problem/game.js';
import { counted } from '../../problem/text.js';
import { endOf } from '../../problem/trails.js';
import type { Token } from '../../problem/undirected-geography/index.js';
import { mistake, usualSolutions } from '../bundled.js';
import { NONE } from './blossoms.js';
import { matchTokenLast, solve } from './reference.js';

function reason(position: Token): string {
  const mates = matchTokenLast(position);
  const size = counted(mates.filter((mate) => mate !== NONE).length / 2, 'edge');
  const vertex = endOf(position.trail);
  return mates[vertex] === NONE
    ? `the token on vertex ${vertex}, which a maximum matching (${size}) leaves out`
    : `the token on vertex ${vertex}, which every maximum matching (${size}) covers`;
}

export const solutions: Solutions<Token, number> = {
  reference: { solve, reason },
  ...usualSolutions('reference', "a maximum matching, by Edmonds' blossom algorithm", [
    mistake('any-one-matching', 'asks whether one maximum matching covers the token, and not whether all do'),
    mistake('no-blossoms', 'matches as if the graph had no odd cycle'),
  ]),
};
