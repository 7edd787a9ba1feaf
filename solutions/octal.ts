/** The bits of an octal digit: in how many non-empty heaps a move may leave the rest. */
const LEAVES_NONE = 1;
const LEAVES_ONE = 2;
const LEAVES_TWO = 4;

const MAX_VALUE = 0xffff;
const MAX_HEAP = 1_000_000;
const EVEN_END = MAX_HEAP;
const ODD_END = 2 * MAX_HEAP + 1;

/** A move on one heap: `left` counters stay before those taken, and the rest after them. */
export interface OctalMove {
  readonly taken: number;
  readonly left: number;
}

export interface OctalGame {
  /** Requires: the target is below the heap's value. */
  moveTo(heap: number, target: number): OctalMove;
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
  const values = new Uint16Array(MAX_HEAP + 2);
  // The values backwards, twice: ending at an even place and at an odd one, so that any stretch starts on a 32-bit word.
  const mirrored = new Uint16Array(ODD_END + 1);
  const valuePairs = new Int32Array(values.buffer);
  const mirroredPairs = new Int32Array(mirrored.buffer);
  // The last heap that had an option of each value, which saves clearing a set for every heap.
  const seenAt = new Int32Array(MAX_VALUE + 1);
  let known = 1;

  function markPair(twoOptions: number, heap: number): void {
    seenAt[twoOptions & MAX_VALUE] = heap;
    seenAt[twoOptions >>> 16] = heap;
  }

  /** Nearly all the time is spent here. One XOR does two splits, the loop is unrolled, and `| 0` saves overflow checks. */
  function markSplits(total: number, heap: number): void {
    if (total >= 2) seenAt[values[1]! ^ values[total - 1]!] = heap;
    const offset = ((total % 2 === 0 ? EVEN_END : ODD_END) - total) >> 1;
    let pair = 1;
    for (const end = (total >> 2) - 3; pair < end; pair = (pair + 4) | 0) {
      markPair(valuePairs[pair]! ^ mirroredPairs[(offset + pair) | 0]!, heap);
      markPair(valuePairs[(pair + 1) | 0]! ^ mirroredPairs[(offset + pair + 1) | 0]!, heap);
      markPair(valuePairs[(pair + 2) | 0]! ^ mirroredPairs[(offset + pair + 2) | 0]!, heap);
      markPair(valuePairs[(pair + 3) | 0]! ^ mirroredPairs[(offset + pair + 3) | 0]!, heap);
    }
    for (let left = 2 * pair; 2 * left <= total; left++) seenAt[values[left]! ^ values[total - left]!] = heap;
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
      values[known] = mirrored[EVEN_END - known] = mirrored[ODD_END - known] = mexOfOptions(known);
      if (known % 1024 === 0) report?.((known / maxHeap) ** 2);
    }
  }

  function moveTo(heap: number, target: number): OctalMove {
    grow(heap);
    for (let taken = Math.min(heap, digits.length); taken >= 1; taken--) {
      for (let left = 0, right = heap - taken; left <= right; left++, right--) {
        const leaves = left > 0 ? LEAVES_TWO : right > 0 ? LEAVES_ONE : LEAVES_NONE;
        if (digits[taken - 1]! & leaves && (values[left]! ^ values[right]!) === target) return { taken, left };
      }
    }
    throw new RangeError(`no move takes heap ${heap} to the value ${target}`);
  }

  return {
    moveTo,
    grow,
    value(heap) {
      grow(heap);
      return values[heap]!;
    },
  };
}
