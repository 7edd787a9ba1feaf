import { minOf } from '../../problem/arithmetic.js';
import { heapCount, largestHeap, MAX_HEAP } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { MAX_RADICES, radixProduct } from '../../problem/mixed-radix-nim/index.js';
import { rules, type MixedRadix } from '../../problem/mixed-radix-nim/rules.js';
import { solve } from '../../solutions/mixed-radix-nim/grundy.js';
import type { Family, Generators } from '../generators.js';
import { everyHeaps, randomHeaps, someCount } from '../heaps.js';
import { afterWinningMove, lostAndNearMiss } from '../lost.js';

const LARGEST_RADICES = [3, 4, 10, 1000, 1e9];
const MAX_BINARY = 2n ** BigInt(MAX_RADICES) - 1n;

/** Radices are drawn until they hold `size`, or until no more fit. */
const anyHeaps: Family<MixedRadix> = (random, size, subtask) => {
  const limit = BigInt(largest(subtask, radixProduct));
  const widest = BigInt(Math.min(random.pick(LARGEST_RADICES), size + 2));
  const radices: bigint[] = [];
  let bound = 1n;
  while (bound <= size && 2n * bound <= limit) {
    radices.push(random.bigint(2, minOf([widest, limit / bound])));
    bound *= radices.at(-1)!;
  }
  const heaps = randomHeaps(random, someCount(random, subtask, 2), size, subtask);
  return { radices, heaps: heaps.map((heap) => heap % bound) };
};

function binaryPair(size: number): MixedRadix {
  const heap = minOf([BigInt(size), MAX_BINARY]);
  return { radices: Array<bigint>(heap.toString(2).length).fill(2n), heaps: [heap, heap] };
}

/** Every list of radices from 2 to 4 that holds `size`, and would not without its last. */
function* everyRadices(size: number): Generator<bigint[], void, void> {
  if (size === 0) return yield [];
  for (const radix of [2, 3, 4])
    for (const rest of everyRadices(Math.floor(size / radix))) yield [BigInt(radix), ...rest];
}

export const generators: Generators<MixedRadix> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    ...lostAndNearMiss(afterWinningMove(rules, solve, anyHeaps)),
    'binary-pair': (_, size) => binaryPair(size),
  },
  hard: { family: 'binary-pair', maxSize: Number(MAX_HEAP / 2n) },
  edgeCases(subtask) {
    const [count, bound] = [largest(subtask, heapCount), BigInt(largest(subtask, radixProduct))];
    const top = minOf([BigInt(largest(subtask, largestHeap)), bound - 1n]);
    const pair = binaryPair(Number(top));
    return {
      'most-radices': [pair],
      'one-radix': [[top], [top, 1n], [top, top], [0n]].map((heaps) => ({ radices: [bound], heaps })),
      'most-heaps': [
        { radices: [bound], heaps: Array<bigint>(count).fill(top) },
        { radices: pair.radices, heaps: Array<bigint>(count).fill(pair.heaps[0]!) },
      ],
    };
  },
  *enumerate(size) {
    for (const count of [1, 2, 3]) {
      for (const radices of everyRadices(size)) for (const heaps of everyHeaps(count, size)) yield { radices, heaps };
    }
  },
  enumerationScope: 'with at most 3 heaps, and just enough radices from 2 to 4',
};
