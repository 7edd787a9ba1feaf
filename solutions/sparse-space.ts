/**
 * In many octal games, nearly every heap has a value with an odd number of bits under some mask. Those heaps are common, and
 * the others rare. Two common values XOR to a rare one, so only the few splits with a rare part can give a common value.
 */
export interface Colouring {
  readonly mask: number;
  /** Heaps of this parity count one more bit. It is -1 if none do. */
  readonly flippedParity: number;
}

/** Requires: the value is below 2^16. */
export function isCommon({ mask, flippedParity }: Colouring, heap: number, value: number): boolean {
  let bits = value & mask;
  bits ^= bits >> 8;
  bits ^= bits >> 4;
  // Bit k of this constant is the parity of k.
  return ((0x6996 >> (bits & 15)) & 1) !== ((heap & 1) === flippedParity ? 1 : 0);
}

/** For every mask, by how many the rare heaps outnumber the common ones: a Walsh-Hadamard transform of the values' counts. */
function rareSurplus(values: Uint16Array, flippedParity: number): Int32Array {
  const largest = values.reduce((one, other) => Math.max(one, other), 1);
  const sums = new Int32Array(2 ** (32 - Math.clz32(largest)));
  for (let heap = 1; heap < values.length; heap++) sums[values[heap]!]! += (heap & 1) === flippedParity ? -1 : 1;
  for (let bit = 1; bit < sums.length; bit *= 2) {
    for (let low = 0; low < sums.length; low = (low + bit + 1) & ~bit) {
      const high = sums[low + bit]!;
      sums[low + bit] = sums[low]! - high;
      sums[low]! += high;
    }
  }
  return sums;
}

/**
 * The colouring under which the fewest of these heaps are rare. `splitTakes` are the amounts that a splitting move may take.
 * Cost: O(heaps + v log v) for the largest value v.
 * Checked through the tables of tests/solutions/octal.test.ts.
 */
export function bestColouring(values: Uint16Array, splitTakes: readonly number[]): Colouring {
  // With the heap's parity counted, two common parts still give a rare option only if all splits take the other parity.
  const parities = [0, 1].filter((parity) => splitTakes.every((taken) => taken % 2 !== parity));
  let best = { mask: 0, flippedParity: -1 };
  let leastSurplus = Infinity;
  for (const flippedParity of [-1, ...parities]) {
    rareSurplus(values, flippedParity).forEach((surplus, mask) => {
      if (surplus < leastSurplus) [best, leastSurplus] = [{ mask, flippedParity }, surplus];
    });
  }
  return best;
}
