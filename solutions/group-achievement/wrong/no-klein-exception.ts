import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Coordinates } from '../../../problem/group-achievement/ranks.js';
import type { Achievement } from '../../../problem/group-achievement/rules.js';
import { featuresOf, winningElement } from '../reference.js';

export function solve(position: Achievement): Answer<Coordinates> {
  const features = featuresOf(position);
  return wonBy(winningElement(position, { ...features, evenPart: features.evenPart === 'none' ? 'none' : 'other' }));
}
