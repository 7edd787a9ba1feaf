/** The limits of a problem on heaps, from its rules. For a setter's rules file, this runs in a separate process. */
import { formatAmount } from '../../problem/text.js';

export interface HeapLimits {
  /** The table up to here is quick to fill. */
  readonly maxHeap: number;
  readonly smallestPlayable: number;
  /** Backtracking is quick on up to three heaps with this many stones in all. */
  readonly tinyStones: number;
}

const MOST_HEAPS = 100_000;
/** A plain table of this many moves takes about a sixth of the time limit. Slow rules are stopped earlier, by `ms`. */
const TABLE = { moves: 2_000_000, ms: 1000 };
const TINY = { positions: 10_000, stonesOverLeast: 12 };

type Moves = (heap: number) => Iterable<unknown>;

function partsOf(left: unknown, heap: number): number[] {
  const sum = (left as { sum?: unknown } | null)?.sum;
  if (Array.isArray(sum)) return sum.flatMap((part) => partsOf(part, heap));
  if (Number.isInteger(left) && (left as number) >= 0 && (left as number) < heap) return [left as number];
  const shown = JSON.stringify(left, (_, value: unknown) => (typeof value === 'bigint' ? `${value}n` : value));
  throw new Error(
    `in a problem on heaps, a move must leave smaller heaps, each a whole number. But moves(${formatAmount(heap)}) gives ${shown?.slice(0, 60)}`,
  );
}

/** 3,464 as 3,000. */
function roundedDown(amount: number): number {
  const unit = 10 ** Math.floor(Math.log10(amount));
  return Math.floor(amount / unit) * unit;
}

function tinyStonesOf(optionsOf: (heap: number) => number[][], smallestPlayable: number): number {
  const known = new Map<string, number>();
  const treeSize = (heaps: readonly number[]): number => {
    const key = heaps.toSorted().join();
    if (!known.has(key)) {
      const options = heaps.flatMap((heap, place) =>
        optionsOf(heap).map((parts) => heaps.toSpliced(place, 1, ...parts)),
      );
      known.set(
        key,
        options.reduce((sum, left) => sum + treeSize(left.filter((heap) => heap >= smallestPlayable)), 1),
      );
    }
    return known.get(key)!;
  };
  const shared = (stones: number, count: number): number[] =>
    Array.from({ length: count }, (_, place) => Math.floor((stones + place) / count));
  const isQuick = (stones: number): boolean =>
    [1, 2, 3].every((count) => treeSize(shared(stones, count)) <= TINY.positions);
  let stones = 2 * smallestPlayable;
  while (stones < 3 * smallestPlayable + TINY.stonesOverLeast && isQuick(stones + 1)) stones++;
  return stones;
}

/** Throws if the rules are not those of a game on heaps. */
export function heapLimits(moves: Moves): HeapLimits {
  const optionsOf = (heap: number): number[][] => Array.from(moves(heap), (left) => partsOf(left, heap));
  const startedAt = process.cpuUsage();
  let smallestPlayable = Infinity;
  let heap = 0;
  for (let listed = 0; heap <= MOST_HEAPS && listed <= TABLE.moves; heap++) {
    const { length } = optionsOf(heap);
    if (length > 0) smallestPlayable = Math.min(smallestPlayable, heap);
    listed += length;
    if (heap % 16 === 0 && process.cpuUsage(startedAt).user > 1000 * TABLE.ms) break;
  }
  const maxHeap = roundedDown(Math.max(1, heap - 1));
  if (smallestPlayable === Infinity) throw new Error(`no heap up to ${formatAmount(maxHeap)} has a move`);
  if (maxHeap < 4 * smallestPlayable + TINY.stonesOverLeast)
    throw new Error(
      `a table that is quick to fill reaches only ${formatAmount(maxHeap)} stones, which is too few for a problem`,
    );
  return { maxHeap, smallestPlayable, tinyStones: tinyStonesOf(optionsOf, smallestPlayable) };
}

/** The `main` of that program. It prints the limits, or `{ fault }`. */
export function printHeapLimits(moves: Moves): void {
  globalThis.console = new console.Console(process.stderr);
  try {
    process.stdout.write(JSON.stringify(heapLimits(moves)));
  } catch (error) {
    process.stdout.write(JSON.stringify({ fault: (error as Error).message }));
  }
}
