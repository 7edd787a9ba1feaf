import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Coordinates } from '../../../problem/group-achievement/ranks.js';
import type { Achievement } from '../../../problem/group-achievement/rules.js';
import { featuresOf, winningElement } from '../reference.js';

export function solve(position: Achievement): Answer<Coordinates> {
  const features = featuresOf(position);
  const { orders, chosen } = position;
  const move = winningElement(position, features);
  const wantsHalf = move && features.needed > 1 && !features.hasEvenElement && chosen.length % 2 === 1;
  const column = orders.findIndex((order) => order % 2 === 0);
  return wonBy(wantsHalf ? orders.map((order, place) => (place === column ? order / 2 : 0)) : move);
}
