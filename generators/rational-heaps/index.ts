import { largestHeap, MAX_HEAP, withHeaps } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { heapsWithCounts } from '../../problem/rational-heaps/coordinates.js';
import { largestParameter, problem } from '../../problem/rational-heaps/index.js';
import {
  basisOf,
  brokenInequality,
  cross,
  KINDS,
  type Basis,
  type RationalHeaps,
} from '../../problem/rational-heaps/rules.js';
import { pairOf, type Pair } from '../../problem/two-heaps.js';
import { solve } from '../../solutions/rational-heaps/grundy.js';
import { wythoffPartner } from '../../solutions/wythoff.js';
import type { Family, Generators } from '../generators.js';
import { everyHeaps } from '../heaps.js';
import { afterWinningMove, lostAndNearMiss } from '../lost.js';
import type { Random } from '../../problem/random.js';

const PLAIN = basisOf([1n, 0n, 0n, 1n]);

const bothKinds = (basis: Basis, heaps: Pair): RationalHeaps[] => KINDS.map((kind) => ({ kind, basis, heaps }));

function randomBasis(random: Random, max: number): Basis {
  if (max < 1) return PLAIN;
  for (;;) {
    const basis = basisOf(Array.from({ length: 4 }, () => random.bigint(0, max)));
    if (cross(...basis) > 0n) return basis;
  }
}

/** Built from the step counts, since random heaps under large parameters leave room for very few steps. */
function withCounts(
  counts: (random: Random, size: bigint) => Pair,
  kinds: readonly RationalHeaps['kind'][] = KINDS,
): Family<RationalHeaps> {
  return (random, size, subtask) => {
    const room = Math.floor(largest(subtask, largestHeap) / (2 * size + 2));
    const basis = randomBasis(random, Math.min(room, largest(subtask, largestParameter)));
    const [[p1, q1], [p2, q2]] = basis;
    // Any point between the two steps, so that the heaps have a remainder.
    const point: Pair = [random.bigint(0, p1 + p2), random.bigint(0, q1 + q2)];
    const start = { kind: random.pick(kinds), basis, heaps: brokenInequality(basis, point) ? [0n, 0n] : point };
    return withHeaps(start, heapsWithCounts(start, pairOf(random.shuffled(counts(random, BigInt(size))))));
  };
}

const anyCounts = withCounts((random, size) => [size, random.bigint(0, size)]);
const lost = afterWinningMove(problem.rules, solve, anyCounts);

/** The highest lost pair of Wythoff's game up to `size`. */
function wythoffPair(size: bigint): Pair {
  const partner = wythoffPartner(size);
  return partner <= size ? [partner, size] : wythoffPair(size - 1n);
}

function oneStepOff(random: Random, size: bigint): Pair {
  const [lower, upper] = wythoffPair(size);
  return [lower + 1n, upper + random.bigint(0, 1)];
}

export const generators: Generators<RationalHeaps> = {
  minSize: 1,
  families: {
    random: anyCounts,
    ...lostAndNearMiss(lost),
    'wythoff-pair': withCounts((_, size) => wythoffPair(size), ['WYTHOFF']),
    'one-step-off': withCounts(oneStepOff, ['WYTHOFF']),
    'equal-counts': withCounts((_, size) => [size, size], ['NIM']),
  },
  hard: { family: 'equal-counts', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const top = BigInt(largest(subtask, problem.size));
    const parameter = BigInt(largest(subtask, largestParameter));
    const square = parameter * parameter;
    return {
      'largest-counts': [[top, top] as const, [top, 0n] as const, wythoffPair(top)].flatMap((heaps) =>
        bothKinds(PLAIN, heaps),
      ),
      'largest-parameters': [
        ...bothKinds(basisOf([parameter, 1n, 1n, parameter]), [square, square]),
        ...bothKinds(basisOf([parameter, parameter - 1n, parameter - 1n, parameter]), [square, square - 1n]),
      ],
      'no-move': [...bothKinds(PLAIN, [0n, 0n]), ...bothKinds(basisOf([parameter, 1n, 1n, parameter]), [1n, 1n])],
    };
  },
  *enumerate(size) {
    const bases = [1, 2].flatMap((max) => [...everyHeaps(4, max)].map(basisOf)).filter((basis) => cross(...basis) > 0n);
    for (let heap = 1; heap < 4 * (size + 1); heap++) {
      for (const heaps of everyHeaps(2, heap)) {
        const positions = bases
          .filter((basis) => !brokenInequality(basis, pairOf(heaps)))
          .flatMap((basis) => bothKinds(basis, pairOf(heaps)));
        yield* positions.filter((position) => problem.size.of(position) === BigInt(size));
      }
    }
  },
  enumerationScope: 'with parameters up to 2 and a move to make',
};
