/** Whether two numbers in decimal are close. Close calls use exact arithmetic, because a double holds only 16 digits. */
import { abs } from '../../../problem/arithmetic.js';

/** Beyond the smallest double. Later places are dropped, which bounds the work for any token. */
const PLACES = 400;
const ONE = 10n ** BigInt(PLACES);

/** The number times `ONE`. Requires: it matches `NUMBER`, and is finite as a double. */
function scaled(token: string): bigint {
  const [mantissa, exponent = '0'] = token.toLowerCase().split('e');
  const [whole, fraction = ''] = mantissa!.replace(/^[+-]/, '').split('.');
  const digits = (whole! + fraction).replace(/^0+/, '');
  const length = digits.length - fraction.length + Number(exponent) + PLACES;
  if (digits === '' || length <= 0) return 0n;
  return BigInt(digits.slice(0, length).padEnd(length, '0')) * (token.startsWith('-') ? -1n : 1n);
}

/** Meeting either tolerance is enough. Requires: both tokens match `NUMBER`, and `wanted` is finite as a double. */
export function isClose(got: string, wanted: string, absolute: number, relative: number): boolean {
  const [gotValue, wantedValue] = [Number(got), Number(wanted)];
  if (!Number.isFinite(gotValue)) return false;
  if (absolute === Infinity || relative === Infinity) return true;
  const allowed = Math.max(absolute, relative * Math.abs(wantedValue));
  const spare = allowed - Math.abs(gotValue - wantedValue);
  const rounding = 8 * Number.EPSILON * Math.max(Math.abs(gotValue), Math.abs(wantedValue), allowed);
  if (Math.abs(spare) > rounding + Number.MIN_VALUE) return spare > 0;

  const gap = abs(scaled(got) - scaled(wanted));
  return gap <= scaled(String(absolute)) || gap * ONE <= scaled(String(relative)) * abs(scaled(wanted));
}
