import { MAX_OF_FIVE } from '../../problem/exact-nim/index.js';

/** Five heaps in rising order. */
type Five = readonly number[];

const SIDE = MAX_OF_FIVE + 1;
const NONE = 255;
const RANKS = [0, 1, 2, 3, 4];

/** The ten ways to pick the pair that moves: its two ranks, then the three that stay. Large pairs, which win most often, come first. */
const SPLITS = RANKS.flatMap((high) =>
  RANKS.slice(0, high).map((low) => [low, high, ...RANKS.filter((rank) => rank !== low && rank !== high)]),
).reverse();

/** Where the table's row for the three heaps that stay begins. */
function rowOf(five: Five, split: readonly number[]): number {
  return ((five[split[4]!]! * SIDE + five[split[3]!]!) * SIDE + five[split[2]!]!) * SIDE;
}

/**
 * Who wins with five heaps when a move lowers two. It grows to the largest heap that it is asked about.
 * Cost: O(h^5) time for heaps up to h. Checked against the rules' oracle in tests/solutions/k-heaps.test.ts.
 */
class FiveHeapTable {
  /** For three heaps and a size c: the least b for which adding some pair a <= b with a < c makes a lost position. */
  private readonly leastPartner = new Uint8Array(SIDE ** 4).fill(NONE);
  private readonly lostByLargest: Five[][] = [];

  /** The lost positions whose largest heap is `top`. */
  lostWith(top: number): readonly Five[] {
    this.growTo(top);
    return this.lostByLargest[top]!;
  }

  /** The heaps after a winning move, each at its old rank. Nothing if the position is lost. */
  winningMove(five: Five): number[] | undefined {
    this.growTo(five[4]!);
    const split = this.winningSplit(five);
    if (!split) return undefined;
    const [low, high] = split as [number, number];
    const after = five.with(high, this.leastPartner[rowOf(five, split) + five[low]!]!).with(low, 0);
    while (this.winningSplit(after.toSorted((one, other) => one - other))) after[low]!++;
    return after;
  }

  private winningSplit(five: Five): readonly number[] | undefined {
    for (let index = 0; index < SPLITS.length; index++) {
      const split = SPLITS[index]!;
      if (this.leastPartner[rowOf(five, split) + five[split[0]!]!]! < five[split[1]!]!) return split;
    }
    return undefined;
  }

  private growTo(top: number): void {
    if (top > MAX_OF_FIVE) throw new RangeError(`a heap must be at most ${MAX_OF_FIVE}, got ${top}`);
    while (this.lostByLargest.length <= top) this.lostByLargest.push(this.findLost(this.lostByLargest.length));
  }

  /** No move raises the heap of any rank, so this order meets a position after all that it can move to. */
  private findLost(top: number): Five[] {
    const lost: Five[] = [];
    const five: [number, number, number, number, number] = [0, 0, 0, 0, top];
    for (five[3] = 0; five[3] <= top; five[3]++) {
      for (five[2] = 0; five[2] <= five[3]; five[2]++) {
        for (five[1] = 0; five[1] <= five[2]; five[1]++) {
          for (five[0] = 0; five[0] <= five[1]; five[0]++) {
            if (this.winningSplit(five)) continue;
            this.markLost(five);
            lost.push([...five]);
          }
        }
      }
    }
    return lost;
  }

  private markLost(five: Five): void {
    for (const split of SPLITS) {
      const row = rowOf(five, split);
      for (let cell = row + five[split[0]!]! + 1; cell < row + SIDE; cell++) {
        this.leastPartner[cell] = Math.min(this.leastPartner[cell]!, five[split[1]!]!);
      }
    }
  }
}

export const fiveHeaps = new FiveHeapTable();
