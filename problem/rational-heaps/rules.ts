import { withHeaps, type Heaps } from '../heaps.js';
import type { Rules } from '../rules.js';
import { pairOf, showPair, takenBetween, type Pair } from '../two-heaps.js';

export const KINDS = ['NIM', 'WYTHOFF'] as const;

/** The steps (p1, q1) and (p2, q2). */
export type Basis = readonly [Pair, Pair];

export interface RationalHeaps {
  readonly kind: (typeof KINDS)[number];
  readonly basis: Basis;
  readonly heaps: Heaps;
}

export const basisOf = (numbers: readonly bigint[]): Basis => [pairOf(numbers.slice(0, 2)), pairOf(numbers.slice(2))];

/** Positive when the second vector is the steeper, and 0 when they are parallel. */
export const cross = ([x1, y1]: Pair, [x2, y2]: Pair): bigint => x1 * y2 - y1 * x2;

/** The inequality that the heaps break, if any. The two together keep both heaps from being negative. */
export function brokenInequality([first, second]: Basis, heaps: Pair): string | undefined {
  if (cross(first, heaps) < 0n) return 'X * q1 <= Y * p1';
  return cross(heaps, second) < 0n ? 'Y * p2 <= X * q2' : undefined;
}

function stepsOf({ kind, basis }: RationalHeaps): readonly Pair[] {
  const [[p1, q1], [p2, q2]] = basis;
  return kind === 'NIM' ? basis : [...basis, [p1 + p2, q1 + q2]];
}

function isPositiveMultiple([x, y]: Pair, [p, q]: Pair): boolean {
  const times = (x + y) / (p + q);
  return times > 0n && x === times * p && y === times * q;
}

export const rules: Rules<RationalHeaps, Heaps> = {
  *moves(position) {
    const [x, y] = pairOf(position.heaps);
    for (const [p, q] of stepsOf(position)) {
      // The allowed region is convex, so a line that has left it never comes back.
      for (let next: Pair = [x - p, y - q]; !brokenInequality(position.basis, next); next = [next[0] - p, next[1] - q])
        yield next;
    }
  },
  whyIllegal(position, after) {
    const taken = takenBetween(position.heaps, after);
    const steps = stepsOf(position);
    if (!steps.some((step) => isPositiveMultiple(taken, step)))
      return `it takes ${showPair(taken)}, which is not a positive multiple of ${steps.map(showPair).join(' or ')}`;
    const broken = brokenInequality(position.basis, pairOf(after));
    return broken && `the new heaps break ${broken}`;
  },
  play: withHeaps,
  key: ({ kind, basis, heaps }) => `${kind} ${basis.join()} ${heaps.join()}`,
};
