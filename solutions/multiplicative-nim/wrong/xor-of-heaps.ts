import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Multiplicative, Take } from '../../../problem/multiplicative-nim/rules.js';
import { sumRule } from '../../sums.js';

export function solve({ modulus, heaps }: Multiplicative): Answer<Take> {
  const values = heaps.map((heap) => (heap % modulus) - 1n);
  const choice = sumRule(values);
  return wonBy(choice && { place: choice.index, stones: values[choice.index]! - choice.target });
}
