import { wonBy } from '../../../problem/answer.js';
import { willMerge } from '../../../problem/multiplicative-nim/rules.js';
import { inverse, productResidue, solve as solveRightly, stonesToScale } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const { modulus, heaps } = position;
  const product = productResidue(position);
  if (product === 1n || willMerge(position)) return solveRightly(position);
  return wonBy({ place: 0, stones: stonesToScale(heaps[0]!, inverse(product, modulus), modulus) });
};
