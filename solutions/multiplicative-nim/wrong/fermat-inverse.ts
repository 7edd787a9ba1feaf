import type { Answer } from '../../../problem/answer.js';
import type { Multiplicative, Take } from '../../../problem/multiplicative-nim/rules.js';
import { solveWith } from '../grundy.js';

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent === 0n) return 1n;
  return (power(base, exponent / 2n, modulus) ** 2n * base ** (exponent % 2n)) % modulus;
}

export function solve(position: Multiplicative): Answer<Take> {
  return solveWith((value, modulus) => power(value, modulus - 2n, modulus), position);
}
