import type { Mark } from '../../problem/altered-wythoff/rules.js';

/** Places that are taken one by one: a union-find in which each holds the distance to a later place, or 0 while free. */
class FreePlaces {
  private readonly skips: Int32Array;

  constructor(count: number) {
    this.skips = new Int32Array(count);
  }

  take(place: number): void {
    this.skips[place] ||= 1;
  }

  firstFrom(start: number): number {
    const { skips } = this;
    let place = start;
    while (skips[place]! > 0) {
      // Joining two skips halves the path for next time.
      skips[place]! += skips[place + skips[place]!]!;
      place += skips[place]!;
    }
    return place;
  }
}

function rowsByColumn(marks: readonly Mark[], label: Mark['label']): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const { cell } of marks.filter((mark) => mark.label === label)) {
    rows.set(Number(cell[0]), [...(rows.get(Number(cell[0])) ?? []), Number(cell[1])]);
  }
  return rows;
}

/**
 * For each column x up to `lastColumn`, the y of its lowest lost cell. Its other lost cells are all marked P.
 * Cost: in practice O(lastColumn) time; O(lastColumn + the highest mark) space.
 * Checked against the rules' oracle in tests/solutions/wythoff.test.ts.
 */
export function lowestLostRows(marks: readonly Mark[], lastColumn: number): Int32Array {
  const [markedLost, markedWon] = [rowsByColumn(marks, 'P'), rowsByColumn(marks, 'N')];
  // An earlier column, or a mark, rules out at most two cells of a column.
  const height = 2 * (lastColumn + marks.length) + Math.max(0, ...[...markedLost.values()].flat()) + 2;
  const rows = new FreePlaces(height);
  const diagonals = new FreePlaces(height + lastColumn);
  const lowest = new Int32Array(lastColumn + 1);
  for (let x = 0; x <= lastColumn; x++) {
    // The diagonal y - x is kept at y + shift, which is never negative.
    const shift = lastColumn - x;
    const [lost, won] = [markedLost.get(x) ?? [], markedWon.get(x)];
    let y = rows.firstFrom(0);
    for (;;) {
      const next = won?.includes(y) ? y + 1 : diagonals.firstFrom(y + shift) - shift;
      if (next === y) break;
      y = rows.firstFrom(next);
    }
    for (const row of lost) {
      y = Math.min(y, row);
      rows.take(row);
      diagonals.take(row + shift);
    }
    rows.take(y);
    diagonals.take(y + shift);
    lowest[x] = y;
  }
  return lowest;
}
