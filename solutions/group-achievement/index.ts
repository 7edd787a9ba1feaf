import type { Solutions } from '../../problem/game.js';
import type { Coordinates } from '../../problem/group-achievement/ranks.js';
import type { Achievement } from '../../problem/group-achievement/rules.js';
import { counted } from '../../problem/text.js';
import { mistake, usualSolutions } from '../bundled.js';
import { featuresOf, solve, type Features } from './reference.js';

function describeParity({ hasEvenElement, evenPart, neededForOdd }: Features): string {
  if (hasEvenElement) return 'and a chosen element has even order';
  if (evenPart === 'none') return 'in a group of odd order';
  if (evenPart === 'other') return 'and no chosen element has even order';
  return `${neededForOdd} for the odd primes, and no element of even order is chosen in this Klein group`;
}

function reason(position: Achievement): string {
  const features = featuresOf(position);
  const progress = `${counted(position.chosen.length, 'element')} chosen and ${features.needed} more needed to generate the group`;
  return features.needed === 1 ? progress : `${progress}, ${describeParity(features)}`;
}

export const solutions: Solutions<Achievement, Coordinates> = {
  reference: { solve, reason },
  ...usualSolutions('reference', 'ranks modulo each prime, and a table of parities', [
    mistake('one-generator-a-factor', 'thinks that r factors need at least r generators'),
    mistake('no-klein-exception', 'treats all groups of even order alike'),
    mistake('first-half', 'takes the first element of order 2, even if it lets the opponent finish'),
  ]),
};
