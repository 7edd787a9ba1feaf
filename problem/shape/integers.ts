/** Exact arithmetic on integers of any size, at the speed of doubles while they are small. NaN stands for "no such number". */

/** A number while that is exact, and otherwise a bigint, so that equal values are `===`. */
export type Int = number | bigint;

export const MAX_DIGITS = 100_001;
const MAX_SAFE = Number.MAX_SAFE_INTEGER;

export const toInt = (value: bigint): Int => (value >= -MAX_SAFE && value <= MAX_SAFE ? Number(value) : value);

export const isFinite = (value: Int): boolean => typeof value === 'bigint' || Number.isFinite(value);
export const isWhole = (value: Int): boolean => typeof value === 'bigint' || Number.isInteger(value);
const digitsOf = (value: Int): number =>
  typeof value === 'number' ? Math.log10(Math.abs(value)) : value.toString(16).length * Math.log10(16);

/** `rough` is the result in doubles, which is also right for decimals and for the infinite bounds of a game's numbers. */
function exactly(one: Int, other: Int, rough: number, large: (one: bigint, other: bigint) => bigint | undefined): Int {
  if (typeof one === 'number' && typeof other === 'number' && Math.abs(rough) <= MAX_SAFE) return rough + 0;
  if (!isWhole(one) || !isWhole(other)) return rough;
  const exact = large(BigInt(one), BigInt(other));
  return exact === undefined ? NaN : toInt(exact);
}

const largeSum = (one: bigint, other: bigint): bigint => one + other;
const largeProduct = (one: bigint, other: bigint): bigint | undefined =>
  digitsOf(one) + digitsOf(other) > 2 * MAX_DIGITS ? undefined : one * other;
const largeRest = (one: bigint, other: bigint): bigint | undefined =>
  other === 0n ? undefined : ((one % other) + other) % other;
const largeQuotient = (one: bigint, other: bigint): bigint | undefined =>
  other === 0n ? undefined : (one - largeRest(one, other)!) / other;

export const add = (one: Int, other: Int): Int => exactly(one, other, Number(one) + Number(other), largeSum);
export const subtract = (one: Int, other: Int): Int => add(one, -other);
export const multiply = (one: Int, other: Int): Int => exactly(one, other, Number(one) * Number(other), largeProduct);
/** Rounds down. */
export const divide = (one: Int, other: Int): Int =>
  exactly(one, other, Math.floor(Number(one) / Number(other)), largeQuotient);

/** It has the sign of the divisor, so -1 % 2 is 1. */
export function modulo(one: Int, other: Int): Int {
  const rest = Number(one) % Number(other);
  return exactly(one, other, rest * Number(other) < 0 ? rest + Number(other) : rest, largeRest);
}

export function power(base: Int, exponent: Int): Int {
  if (!isWhole(base) || !isWhole(exponent) || exponent < 0) return NaN;
  if (base >= -1 && base <= 1) return exponent === 0 ? 1 : Number(base) ** (2 - Number(modulo(exponent, 2)));
  return digitsOf(base) * Number(exponent) >= MAX_DIGITS ? NaN : toInt(BigInt(base) ** BigInt(exponent));
}

export function gcd(one: Int, other: Int): Int {
  if (!isWhole(one) || !isWhole(other)) return NaN;
  while (other !== 0) [one, other] = [other, modulo(one, other)];
  return absolute(one);
}

export const least = (one: Int, other: Int): Int => (other < one || Number.isNaN(other) ? other : one);
export const greatest = (one: Int, other: Int): Int => (other > one || Number.isNaN(other) ? other : one);
export const clamp = (value: Int, low: Int, high: Int): Int => (value < low ? low : value > high ? high : value);
export const absolute = (value: Int): Int => (value < 0 ? -value : value);
export const compareInts = (one: Int, other: Int): number => (one < other ? -1 : one > other ? 1 : 0);

/** A decimal as a whole number of its last place: "1.5" with 2 places is 150. Requires: it has no more places than that. */
export function decimalToUnits(text: string, places: number): Int {
  const [whole, fraction = ''] = text.split('.');
  return toInt(BigInt(whole! + fraction.padEnd(places, '0')));
}

export function unitsToDecimal(units: Int, places: number): string {
  const digits = String(absolute(units)).padStart(places + 1, '0');
  return `${units < 0 ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** The same for the value of a bound. */
export function boundToUnits(bound: Int, places: number): Int {
  if (isWhole(bound) || !Number.isFinite(bound)) return multiply(bound, power(10, places));
  // The shortest spelling is what the user wrote. With many places, toFixed would show the double's own error.
  const written = /^-?\d+\.(\d+)$/.exec(String(bound));
  return decimalToUnits(written && written[1]!.length <= places ? written[0] : Number(bound).toFixed(places), places);
}
