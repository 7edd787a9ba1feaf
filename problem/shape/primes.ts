/** The test of Miller and Rabin. An input may hold a million primes, so numbers of up to 31 bits have quicker ways. */
import { add, type Int } from './integers.js';

/** As witnesses, these make the test exact below 3 * 10^24. Beyond that, it is wrong only for specially made numbers. */
const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const MAX_SIEVED = 2 ** 22;
const MAX_TESTED = 10n ** 100n;
/** More than the longest gap between two primes of up to 64 bits. */
const LONGEST_GAP = 1600;

/** For each odd number, whether it has a smaller factor. It grows as it is needed. */
let sieve = new Uint8Array();

function isSievedPrime(value: number): boolean {
  if (value >> 1 >= sieve.length) {
    sieve = new Uint8Array(Math.max(1024, 2 * value));
    for (let odd = 3; odd * odd < 2 * sieve.length; odd += 2)
      for (let place = (odd * odd) >> 1; sieve[odd >> 1] === 0 && place < sieve.length; place += odd) sieve[place] = 1;
  }
  return value === 2 || (value % 2 === 1 && sieve[value >> 1] === 0);
}

/** With the nearest quotient, the remainder is so small that its low 32 bits are all of it. */
function timesModulo(one: number, other: number, modulus: number, inverse: number): number {
  const rest = (Math.imul(one, other) - Math.imul(one * other * inverse + 0.5, modulus)) | 0;
  return rest + ((rest >> 31) & modulus);
}

function passesSmall(witness: number, number: number): boolean {
  const twos = 31 - Math.clz32((number - 1) & (1 - number));
  const inverse = 1 / number;
  let power = 1;
  for (let odd = number >> twos, base = witness; odd > 0; odd >>= 1, base = timesModulo(base, base, number, inverse))
    if (odd & 1) power = timesModulo(power, base, number, inverse);
  if (power === 1) return true;
  for (let left = twos; left > 0; left--, power = timesModulo(power, power, number, inverse))
    if (power === number - 1) return true;
  return false;
}

/** These three witnesses are enough below 2^32. */
const isSmallPrime = (number: number): boolean =>
  number % 2 > 0 &&
  number % 3 > 0 &&
  number % 5 > 0 &&
  number % 7 > 0 &&
  number % 11 > 0 &&
  number % 13 > 0 &&
  passesSmall(2, number) &&
  passesSmall(7, number) &&
  passesSmall(61, number);

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus)
    if (exponent & 1n) result = (result * base) % modulus;
  return result;
}

function isLargePrime(number: bigint): boolean {
  if (number > MAX_TESTED || SMALL_PRIMES.some((prime) => number % prime === 0n)) return false;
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

/** A number of more than 100 digits counts as not prime, because testing it would take long. */
export function isPrime(value: Int): boolean {
  if (!(value >= 2) || (typeof value === 'number' && !Number.isInteger(value))) return false;
  if (typeof value === 'bigint' || value >= 2 ** 31) return isLargePrime(BigInt(value));
  return value < MAX_SIEVED ? isSievedPrime(value) : isSmallPrime(value | 0);
}

/** The nearest prime that is not above `value`, or else the nearest above it, or else `value` itself. All within the range. */
export function primeNear(value: Int, low: Int, high: Int): Int {
  for (let step = -1; step <= 1; step += 2) {
    for (let gap = 0, tried = value; gap < LONGEST_GAP && tried <= high && tried >= low; gap++) {
      if (isPrime(tried)) return tried;
      tried = tried < 2 && step > 0 ? 2 : add(tried, step);
    }
  }
  return value;
}
