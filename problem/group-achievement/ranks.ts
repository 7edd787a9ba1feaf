/** Elements generate a product of cyclic groups exactly when, modulo each prime p, they span the coordinates whose order p divides. */
import { onceForEach } from '../once-for-each.js';

export type Coordinates = readonly number[];

export const MAX_ORDER = 1_000_000_000;

/** Exact for numbers below 2^30, where a plain product would not be. */
export function timesModulo(one: number, other: number, modulus: number): number {
  return (((one * (other >> 15)) % modulus) * 0x8000 + one * (other & 0x7fff)) % modulus;
}

function primeFactors(value: number): number[] {
  const primes: number[] = [];
  for (let divisor = 2; divisor * divisor <= value; divisor += divisor === 2 ? 1 : 2) {
    if (value % divisor === 0) primes.push(divisor);
    while (value % divisor === 0) value = (value / divisor) | 0;
  }
  return value > 1 ? [...primes, value] : primes;
}

/** All the positions of a game share one group, so its orders are factored once. */
export const primesOf = onceForEach((orders: Coordinates): readonly number[] => [
  ...new Set(orders.flatMap(primeFactors)),
]);

/** The coordinates (from 0) that `prime` divides the order of, and that row reduction leaves without a pivot. Cost: O(k r^2). */
export function freeColumns(orders: Coordinates, elements: readonly Coordinates[], prime: number): number[] {
  const columns = [...orders.keys()].filter((column) => orders[column]! % prime === 0);
  const pivotRows = new Map<number, Coordinates>();
  for (const element of elements) {
    if (pivotRows.size === columns.length) break;
    let row = element.map((coordinate) => coordinate % prime);
    for (const column of columns) {
      const lead = row[column]!;
      if (lead === 0) continue;
      const pivotRow = pivotRows.get(column);
      if (!pivotRow) {
        pivotRows.set(column, row);
        break;
      }
      // Scaling both rows clears the column with no need for an inverse.
      row = row.map(
        (entry, place) =>
          (timesModulo(entry, pivotRow[column]!, prime) + timesModulo(pivotRow[place]!, prime - lead, prime)) % prime,
      );
    }
  }
  return columns.filter((column) => !pivotRows.has(column));
}
