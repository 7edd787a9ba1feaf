/** Rows of a table, or cells of a grid. */
export const MAX_CELLS = 10_000_000;
/** Where a search ends by itself if it can prove nothing. */
export const USUAL_CELLS = 100_000;
export const MAX_HEAPS = 8;
/** Positions that are kept, apart from small numbers and their pairs and triples. */
export const MAX_POSITIONS = 8_000_000;
/** Moves from one position to positions that are not solved yet. */
export const MAX_MOVES = 4_000_000;
/** Moves in one line of play. */
export const MAX_DEPTH = 2_000_000;

/** The search has met a limit. The rows that it has finished are still good. */
export class OutOfRoom extends Error {
  constructor(readonly limit: 'time' | 'memory') {
    super(`the search ran out of ${limit}`);
  }
}

/** A list of 32-bit integers that grows up to a limit. */
export class IntList {
  items = new Int32Array(1024);
  length = 0;

  constructor(private readonly maxLength = 2 ** 26) {}

  push(item: number): void {
    if (this.length === this.items.length) {
      if (this.length >= this.maxLength) throw new OutOfRoom('memory');
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }

  /** Not a copy. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
