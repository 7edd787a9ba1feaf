import { wonBy } from '../../../problem/answer.js';
import { featuresOf, winningElement, type solve as solveRightly } from '../reference.js';

export const solve: typeof solveRightly = (position) => {
  const features = featuresOf(position);
  const { orders, chosen } = position;
  const move = winningElement(position, features);
  const wantsHalf = move && features.needed > 1 && !features.hasEvenElement && chosen.length % 2 === 1;
  const column = orders.findIndex((order) => order % 2 === 0);
  return wonBy(wantsHalf ? orders.map((order, place) => (place === column ? order / 2 : 0)) : move);
};
