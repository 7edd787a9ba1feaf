/** No composite number below 2^64 passes the test for all of these. */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus) {
    if (exponent & 1n) result = (result * base) % modulus;
  }
  return result;
}

/** The Miller-Rabin test. Requires: 1 <= value < 2^64. Checked in tests/solutions/groups.test.ts. */
export function isPrime(value: bigint): boolean {
  if (value === 1n || WITNESSES.some((witness) => value % witness === 0n)) return WITNESSES.includes(value);
  return WITNESSES.every((witness) => {
    // Modulo a prime, taking square roots of 1 leads to -1 before anything else.
    for (let exponent = value - 1n; ; exponent /= 2n) {
      const root = power(witness, exponent, value);
      if (root !== 1n) return root === value - 1n && exponent < value - 1n;
      if (exponent & 1n) return true;
    }
  });
}
