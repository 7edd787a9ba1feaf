import { largestInRows, type HeapRows } from '../../problem/heap-rows.js';
import { MAX_HEAP, type Heaps } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { heapsInRows, problem } from '../../problem/serial-nim/index.js';
import { solve } from '../../solutions/serial-nim/grundy.js';
import type { Family, Generators } from '../generators.js';
import { everyHeaps } from '../heaps.js';
import type { Random } from '../../problem/random.js';
import { drawnAndLost, nudgeRows, withLostFamilies } from '../sum-families.js';

const sum = { rules: problem.rules, solve, nudge: nudgeRows };

/** Cuts the heaps into rows, starting a new one wherever `startsRow` says so. */
function inRows(heaps: Heaps, startsRow: (place: number) => boolean): HeapRows {
  const rows: bigint[][] = [];
  for (const [place, heap] of heaps.entries()) {
    if (place === 0 || startsRow(place)) rows.push([]);
    rows.at(-1)!.push(heap);
  }
  return { rows };
}

function rowsOf(drawHeap: (random: Random, size: number) => bigint): Family<HeapRows> {
  return (random, size, subtask) => {
    const length = random.int(2, Math.min(12, largest(subtask, heapsInRows)));
    const heaps = Array.from({ length }, () => (random.chance(0.15) ? 0n : drawHeap(random, size)));
    return inRows(heaps, () => random.chance(0.35));
  };
}

/** Only among heaps that nearly tie does a row's value depend on more than its first two. */
const closeHeap = (random: Random, size: number): bigint => BigInt(size) - random.bigint(0, Math.min(2, size - 1));

export const generators: Generators<HeapRows> = {
  minSize: 1,
  families: {
    ...withLostFamilies(sum, { random: rowsOf((random, size) => random.bigint(1, size)), close: rowsOf(closeHeap) }),
    'equal-pair': (_, size) => ({ rows: [[BigInt(size)], [BigInt(size)]] }),
  },
  hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [length, top] = [largest(subtask, heapsInRows), largest(subtask, largestInRows)];
    const run = (count: number, heap: number): bigint[] => Array<bigint>(count).fill(BigInt(heap));
    return {
      'most-rows': drawnAndLost(sum, (random) => ({ rows: Array.from({ length }, () => [random.bigint(0, top)]) })),
      'largest-heap': [{ rows: [run(1, top)] }, { rows: [[0n]] }, { rows: [run(2, 0), run(1, 0)] }],
      // The value of a run of equal heaps depends on every one of them.
      'equal-run': [{ rows: [run(length - 1, top), run(1, top)] }, { rows: [run(length - 2, top), run(1, top)] }],
      'single-stones': [{ rows: [run(length, 1)] }, { rows: [run(length - 1, 1)] }],
      'empty-front': [{ rows: [[...run(length - 1, 0), 2n]] }],
    };
  },
  *enumerate(size) {
    for (const count of [1, 2, 3, 4]) {
      for (const heaps of everyHeaps(count, size)) {
        for (let cuts = 0; cuts < 2 ** count; cuts += 2) yield inRows(heaps, (place) => ((cuts >> place) & 1) === 1);
      }
    }
  },
  enumerationScope: 'with at most 4 heaps',
};
