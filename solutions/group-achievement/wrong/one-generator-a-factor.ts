import { wonBy } from '../../../problem/answer.js';
import { featuresOf, winningElement, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const features = featuresOf(position);
  const needed = Math.max(features.needed, position.orders.length - position.chosen.length);
  return wonBy(winningElement(position, { ...features, needed }));
};
