import { wonBy } from '../../../problem/answer.js';
import { sumRule } from '../../sums.js';
import type { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ modulus, heaps }) => {
  const values = heaps.map((heap) => (heap % modulus) - 1n);
  const choice = sumRule(values);
  return wonBy(choice && { place: choice.index, stones: values[choice.index]! - choice.target });
};
