import { octalGame } from '../octal.js';

const PERIOD = 34;
const PERIODIC_FROM = 52;

/** On a path, a move deletes one vertex that stands alone, two at an end, or three anywhere: the octal game 0.137. */
const paths = octalGame('0.137');
const FIRST_VALUES = Array.from({ length: PERIODIC_FROM + PERIOD }, (_, length) => paths.value(length));

export function pathValue(length: number): number {
  if (length <= 0) return 0;
  return FIRST_VALUES[length < PERIODIC_FROM ? length : PERIODIC_FROM + ((length - PERIODIC_FROM) % PERIOD)]!;
}
