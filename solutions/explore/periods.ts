/** Row n + period repeats row n, for every n from `from` on. */
export interface Repeat {
  readonly period: number;
  readonly from: number;
}

/** Whether a table of this many rows, which repeats to its end, is enough to believe that it repeats for ever. */
export type Evidence = (repeat: Repeat, rows: number) => boolean;

/** If a row depends only on the `reach` rows before it, one repeated window of that length repeats for ever. */
export const repeatedWindow =
  (reach: number): Evidence =>
  ({ period, from }, rows) =>
    rows >= from + period + reach;

/** The theorem of Guy and Smith, for an octal game in which a move takes at most `mostTaken` counters. */
export const guyAndSmith =
  (mostTaken: number): Evidence =>
  ({ period, from }, rows) =>
    rows >= 2 * Math.max(from, 1) + 2 * period + mostTaken;

/** Not a proof: the first half of the table shows the period twice, and the second half follows it. */
export const twiceInFirstHalf: Evidence = ({ period, from }, rows) => from + 2 * period <= rows / 2;

/**
 * The shortest period of the table's end that has enough evidence, with the first row that follows it.
 * Cost: O(rows), by the Z function of the reversed table.
 * Checked against trying every period in tests/solutions/explore/patterns.test.ts.
 */
export function findRepeat(table: Int32Array, isEnough: Evidence): Repeat | undefined {
  const rows = table.length;
  const last = rows - 1;
  const matches = new Int32Array(rows);
  for (let period = 1, left = 0, right = 0; period < rows; period++) {
    let length = period < right ? Math.min(right - period, matches[period - left]!) : 0;
    while (period + length < rows && table[last - length] === table[last - period - length]) length++;
    matches[period] = length;
    if (period + length > right) {
      left = period;
      right = period + length;
    }
    const repeat = { period, from: rows - period - length };
    if (length > 0 && isEnough(repeat, rows)) return repeat;
  }
  return undefined;
}
