import type { Int } from './integers.js';

/** As witnesses, these make the test exact below 3 * 10^24. Beyond that, it is wrong only for specially made numbers. */
const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const MAX_TESTED = 10n ** 100n;

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus)
    if (exponent & 1n) result = (result * base) % modulus;
  return result;
}

/** The test of Miller and Rabin. A number of more than 100 digits counts as not prime, because testing it would take long. */
export function isPrime(value: Int): boolean {
  if (!(value >= 2 && value <= MAX_TESTED) || (typeof value === 'number' && !Number.isInteger(value))) return false;
  const number = BigInt(value);
  const factor = SMALL_PRIMES.find((prime) => number % prime === 0n);
  if (factor !== undefined) return factor === number;
  let odd = number - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  return SMALL_PRIMES.every((witness) => {
    let square = powerModulo(witness, odd, number);
    if (square === 1n) return true;
    for (let exponent = odd; exponent < number - 1n; exponent *= 2n, square = (square * square) % number)
      if (square === number - 1n) return true;
    return false;
  });
}
