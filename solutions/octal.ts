/** The bits of an octal digit: in how many non-empty heaps a move may leave the rest. */
const LEAVES_NONE = 1;
const LEAVES_ONE = 2;
const LEAVES_TWO = 4;

const MAX_VALUE = 0xffff;
const MAX_HEAP = 1_000_000;

export interface OctalGame {
  value(heap: number): number;
  /** Computes ahead, reporting the share done. */
  grow(maxHeap: number, report?: (share: number) => void): void;
}

/**
 * Grundy values of a finite octal game, computed as far as they are asked for. Digit k of the code governs taking k counters.
 * Requires: a code such as "0.007"; heaps are integers from 0 to 10^6.
 * Cost: O(heap^2) time for each digit that allows a split.
 * Checked against a plain mex in tests/solutions/octal.test.ts.
 */
export function octalGame(code: string): OctalGame {
  if (!/^0\.[0-7]+$/.test(code)) throw new RangeError(`an octal code looks like 0.77, got ${code}`);
  const digits = [...code.slice(2)].map(Number);
  // Constants of a closure, never replaced: V8 then builds their addresses into the loop, which saves a third of its time.
  const values = new Uint16Array(MAX_HEAP + 1);
  // The last heap that had an option of each value, which saves clearing a set for every heap.
  const seenAt = new Int32Array(MAX_VALUE + 1);
  let known = 1;

  /** Nearly all the time is spent here: each split is visited once, the loop is unrolled, and `| 0` saves overflow checks. */
  function markSplits(total: number, heap: number): void {
    const stamp = heap | 0;
    let left = 1;
    let right = (total - 1) | 0;
    for (; ((left + 14) | 0) <= right; left = (left + 8) | 0, right = (right - 8) | 0) {
      seenAt[values[left]! ^ values[right]!] = stamp;
      seenAt[values[(left + 1) | 0]! ^ values[(right - 1) | 0]!] = stamp;
      seenAt[values[(left + 2) | 0]! ^ values[(right - 2) | 0]!] = stamp;
      seenAt[values[(left + 3) | 0]! ^ values[(right - 3) | 0]!] = stamp;
      seenAt[values[(left + 4) | 0]! ^ values[(right - 4) | 0]!] = stamp;
      seenAt[values[(left + 5) | 0]! ^ values[(right - 5) | 0]!] = stamp;
      seenAt[values[(left + 6) | 0]! ^ values[(right - 6) | 0]!] = stamp;
      seenAt[values[(left + 7) | 0]! ^ values[(right - 7) | 0]!] = stamp;
    }
    for (; left <= right; left++, right--) seenAt[values[left]! ^ values[right]!] = stamp;
  }

  function mexOfOptions(heap: number): number {
    for (let taken = 1; taken <= Math.min(heap, digits.length); taken++) {
      const digit = digits[taken - 1]!;
      const rest = heap - taken;
      if (digit & (rest === 0 ? LEAVES_NONE : LEAVES_ONE)) seenAt[values[rest]!] = heap;
      if (digit & LEAVES_TWO) markSplits(rest, heap);
    }
    let mex = 0;
    while (seenAt[mex] === heap) mex++;
    if (mex > MAX_VALUE) throw new RangeError(`the Grundy value of heap ${heap} is above ${MAX_VALUE}`);
    return mex;
  }

  function grow(maxHeap: number, report?: (share: number) => void): void {
    if (!Number.isInteger(maxHeap) || maxHeap < 0 || maxHeap > MAX_HEAP) {
      throw new RangeError(`a heap must be an integer from 0 to ${MAX_HEAP}, got ${maxHeap}`);
    }
    for (; known <= maxHeap; known++) {
      values[known] = mexOfOptions(known);
      if (known % 1024 === 0) report?.((known / maxHeap) ** 2);
    }
  }

  return {
    grow,
    value(heap) {
      grow(heap);
      return values[heap]!;
    },
  };
}
