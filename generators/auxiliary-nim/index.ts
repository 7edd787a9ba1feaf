import { boardCount, MAX_ORDINARY, problem } from '../../problem/auxiliary-nim/index.js';
import { largestInRows, type HeapRows } from '../../problem/heap-rows.js';
import { MAX_HEAP, type Heaps } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { solve } from '../../solutions/auxiliary-nim/grundy.js';
import type { Family, Generators } from '../generators.js';
import { everyHeaps } from '../heaps.js';
import type { Random } from '../../problem/random.js';
import { drawnAndLost, nudgeRows, withLostFamilies } from '../sum-families.js';

const sum = { rules: problem.rules, solve, nudge: nudgeRows };

/** A little past where the values stop being irregular. */
const SMALL_AUXILIARY = 66;

function someBoard(random: Random, size: number, maxAuxiliary: number): Heaps {
  const ordinary = Math.min(size, MAX_ORDINARY);
  return [Math.min(size, maxAuxiliary), ordinary, ordinary].map((top) => random.bigint(0, top));
}

function boardsUpTo(maxAuxiliary: number): Family<HeapRows> {
  return (random, size, subtask) => {
    const length = random.int(2, Math.min(5, largest(subtask, boardCount)));
    return { rows: Array.from({ length }, () => someBoard(random, size, maxAuxiliary)) };
  };
}

function equalPair(size: number): HeapRows {
  const ordinary = BigInt(Math.min(size, MAX_ORDINARY));
  const board = [BigInt(size), ordinary / 2n, ordinary / 3n];
  return { rows: [board, board] };
}

/** Each board against a lone auxiliary heap of as many stones: lost just where the value is a + b + c. */
function againstTheirStones(auxiliaries: Heaps, ordinaries: Heaps): HeapRows[] {
  const boards = auxiliaries.flatMap((a) => ordinaries.flatMap((b) => ordinaries.map((c) => [a, b, c] as const)));
  return boards.map(([a, b, c]) => ({
    rows: [
      [a, b, c],
      [a + b + c, 0n, 0n],
    ],
  }));
}

export const generators: Generators<HeapRows> = {
  minSize: 1,
  families: {
    ...withLostFamilies(sum, { random: boardsUpTo(Infinity), irregular: boardsUpTo(SMALL_AUXILIARY) }),
    'equal-pair': (_, size) => equalPair(size),
  },
  hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [length, top] = [largest(subtask, boardCount), largest(subtask, largestInRows)];
    const ordinary = BigInt(Math.min(top, MAX_ORDINARY));
    const lone = [
      [BigInt(top), 0n, 0n],
      [BigInt(top), ordinary, ordinary],
      [0n, ordinary, ordinary],
      [0n, 0n, 0n],
    ];
    return {
      'lone-boards': lone.map((board) => ({ rows: [board] })),
      'most-boards': drawnAndLost(sum, (random) => ({
        rows: Array.from({ length }, () => someBoard(random, top, random.pick([SMALL_AUXILIARY, Infinity]))),
      })),
      thresholds: againstTheirStones(
        [0n, 1n, 2n, 31n, 32n, 62n, 63n, 64n, 65n],
        [0n, 1n, 2n, 32n, 63n, 64n, 65n, 127n],
      ),
    };
  },
  *enumerate(size) {
    // No ordinary heap of a larger size is valid.
    if (size > MAX_ORDINARY) return;
    for (const board of everyHeaps(3, size)) yield { rows: [board] };
    for (const heaps of everyHeaps(6, size)) yield { rows: [heaps.slice(0, 3), heaps.slice(3)] };
  },
  enumerationScope: `with at most 2 boards and heaps of at most ${MAX_ORDINARY}`,
};
