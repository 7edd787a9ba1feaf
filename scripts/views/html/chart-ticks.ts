/** Round numbers for an axis. Plot's own would label one tick of a short log scale, and crowd those of a phone. */
import { formatAmount } from '../../../problem/text.js';

/** Whether an axis has room for all of these. */
type Fits = (ticks: readonly number[]) => boolean;

const FEWEST_TICKS = 3;

const withRaisedPower = (text: string): string =>
  text.replace(/\^(\d+)/, (_, power: string) => power.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]!));

/** A million as "10⁶". */
export const amountLabel = (amount: number): string => withRaisedPower(formatAmount(amount));

/** On a log scale, two million is "2×10⁶". */
export const sizeLabel = (size: number): string =>
  size < 1e6 ? formatAmount(size) : withRaisedPower(size.toExponential().replace('e+', '×10^').replace(/^1×/, ''));

/** Rung 0 is 1. */
function rungOf(digits: readonly number[], decades: number, rung: number): number {
  const round = Math.floor(rung / digits.length);
  return Number(`${digits[rung - round * digits.length]}e${round * decades}`);
}

function covering(least: number, most: number, digits: readonly number[], decades: number): number[] {
  const at = (rung: number): number => rungOf(digits, decades, rung);
  let rung = 0;
  while (at(rung) > least) rung--;
  while (at(rung + 1) <= least) rung++;
  const ticks = [at(rung)];
  while (ticks.at(-1)! < most || ticks.length < FEWEST_TICKS) ticks.push(at(++rung));
  return ticks;
}

/** The finest ticks that fit, and at least three. The first and the last enclose the range. Requires: 0 < least <= most. */
export function logTicks(least: number, most: number, fits: Fits): number[] {
  let ticks = covering(least, most, [1, 2, 5], 1);
  if (!fits(ticks)) ticks = covering(least, most, [1, 3], 1);
  for (let decades = 1; !fits(ticks) && ticks.length > FEWEST_TICKS; decades++)
    ticks = covering(least, most, [1], decades);
  return ticks;
}

/** The finest whole ticks from 0 to `most` that fit, and at least three if there are so many numbers. */
export function wholeTicks(most: number, fits: Fits): number[] {
  const ticksAt = (rung: number): number[] => {
    const step = rungOf([1, 2, 5], 1, rung);
    return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
  };
  // No axis has room for a hundred.
  let rung = 3 * Math.max(0, Math.floor(Math.log10(most)) - 1);
  while (!fits(ticksAt(rung)) && ticksAt(rung + 1).length >= FEWEST_TICKS) rung++;
  return ticksAt(rung);
}
