import { wonBy } from '../../../problem/answer.js';
import { featuresOf, winningElement, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const features = featuresOf(position);
  return wonBy(winningElement(position, { ...features, evenPart: features.evenPart === 'none' ? 'none' : 'other' }));
};
