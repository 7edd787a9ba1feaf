import { caseFormat, FIBONACCI, problem } from '../../problem/aperiodic-subtraction/index.js';
import { heapCount, largestHeap, MAX_HEAP, type HasHeaps } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { solve } from '../../solutions/aperiodic-subtraction/grundy.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { nudgeHeaps, randomHeaps } from '../heaps.js';
import { drawnAndLost, fewHeaps, withLostFamilies } from '../sum-families.js';

const sum = { rules: problem.rules, solve, nudge: nudgeHeaps<HasHeaps> };

const anyHeaps: Family<HasHeaps> = (random, size, subtask) => ({ heaps: fewHeaps(random, size, subtask) });

/** Heaps beside a Fibonacci number: their smallest term may be large, and an approximation is at its worst. */
const fibonacci: Family<HasHeaps> = (random, size, subtask) => ({
  heaps: fewHeaps(random, size, subtask).map(
    (heap) => (FIBONACCI.findLast((number) => number <= heap) ?? 1n) + random.bigint(-1, 1),
  ),
});

export const generators: Generators<HasHeaps> = {
  minSize: 1,
  families: {
    ...withLostFamilies(sum, { random: anyHeaps, fibonacci }),
    'equal-pair': (_, size) => ({ heaps: [BigInt(size), BigInt(size)] }),
  },
  hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [count, top] = [largest(subtask, heapCount), largest(subtask, largestHeap)];
    const lone = [0n, BigInt(top), ...FIBONACCI.flatMap((number) => [number - 1n, number, number + 1n])];
    return {
      'most-heaps': drawnAndLost(sum, (random) => ({ heaps: randomHeaps(random, count, top, subtask) })),
      'lone-heaps': lone.map((heap) => ({ heaps: [heap] })),
    };
  },
  enumerate: everyCase(caseFormat, { n: 3, heaps: 'size' }),
  enumerationScope: 'with at most 3 heaps',
};
