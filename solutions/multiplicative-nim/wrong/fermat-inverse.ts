import { solveWith, type solve as solveRightly } from '../grundy.js';

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent === 0n) return 1n;
  return (power(base, exponent / 2n, modulus) ** 2n * base ** (exponent % 2n)) % modulus;
}

export const solve: typeof solveRightly = (position) =>
  solveWith((value, modulus) => power(value, modulus - 2n, modulus), position);
