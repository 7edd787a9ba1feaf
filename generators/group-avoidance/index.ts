import { groupOrder, rotations } from '../../problem/group-avoidance/index.js';
import { generates, orderOf, rules, type Avoidance } from '../../problem/group-avoidance/rules.js';
import { chosenCount } from '../../problem/groups.js';
import { largest } from '../../problem/limits.js';
import { solve } from '../../solutions/group-avoidance/grundy.js';
import type { Family, Generators } from '../generators.js';
import { distinctElements, everyChoice } from '../groups.js';
import { afterWinningMove } from '../lost.js';

const KINDS = ['C', 'D'] as const;
const LARGEST_PRIME = 999_999_999_999_999_989n;
const TWO_LARGE_PRIMES = 999_999_937n * 999_999_929n;

const multiples = (step: bigint, length: number): bigint[] =>
  Array.from({ length }, (_, index) => BigInt(index) * step);

/** Draws the subgroup first and n to suit it, as a random n has few subgroups that can be found without factoring. */
function inSubgroup(kind: Avoidance['kind']): Family<Avoidance> {
  return (random, size, subtask) => {
    const top = BigInt(Math.min(size, largest(subtask, groupOrder) / (kind === 'C' ? 1 : 2)));
    const one = BigInt(Math.min(Number(top), random.pick([1, 2, random.int(1, 100), random.anyScale(1, size)])));
    const other = random.bigint((top / one + 1n) / 2n, top / one);
    const [step, turns] = random.chance(0.5) ? [one, other] : [other, one];
    const n = step * turns;
    const offsets = kind === 'D' && random.chance(0.4) ? [0n, n + random.bigint(0, step - 1n)] : [0n];
    const most = Math.min(Number(turns) * offsets.length, largest(subtask, chosenCount));
    const count = random.chance(0.5) ? random.anyScale(0, most) : random.int(0, most);
    const draw = (): bigint => random.pick(offsets) + step * random.bigint(0, turns - 1n);
    return { kind, n, chosen: distinctElements(count, draw) };
  };
}

/** Small subgroups that are used up, or nearly so. The hard part is to find any legal move. */
function crowded(top: bigint, sizes: readonly number[]): Avoidance[] {
  return sizes.flatMap((size) =>
    [0n, 1n, 2n, 3n].flatMap((less) => {
      const step = top / BigInt(size) - less;
      const whole = multiples(step, size);
      const sets = [whole, whole.toSpliced(size >> 1, 1)];
      return KINDS.flatMap((kind) => sets.map((chosen) => ({ kind, n: step * BigInt(size), chosen })));
    }),
  );
}

/** Won positions whose subgroup of 199 is used up, so that the search for a filler tries every product. */
function withNoFiller(top: bigint, count: number): Avoidance[] {
  return multiples(1n, count).map((less) => {
    const step = 4n * (top / (4n * 199n) - less);
    return { kind: 'C', n: 199n * step, chosen: multiples(step, 199) };
  });
}

const isCase = (position: Avoidance): boolean =>
  position.n >= (position.kind === 'C' ? 2n : 3n) && !generates(position);

export const generators: Generators<Avoidance> = {
  minSize: 2,
  families: {
    'empty-dihedral': (_, size) => ({ kind: size < 3 ? 'C' : 'D', n: BigInt(size), chosen: [] }),
    cyclic: inSubgroup('C'),
    dihedral: inSubgroup('D'),
    'lost-cyclic': afterWinningMove(rules, solve, inSubgroup('C')),
    'lost-dihedral': afterWinningMove(rules, solve, inSubgroup('D')),
  },
  hard: { family: 'empty-dihedral', maxSize: 1e18 },
  edgeCases(subtask) {
    const top = BigInt(largest(subtask, rotations));
    const starts = (sizes: readonly bigint[]): Avoidance[] =>
      sizes.flatMap((n) => KINDS.flatMap((kind) => [[], [0n]].map((chosen) => ({ kind, n, chosen })))).filter(isCase);
    return {
      starts: starts(multiples(1n, 17).map((less) => top - less)),
      'hard-to-factor': starts([LARGEST_PRIME, TWO_LARGE_PRIMES, 2n * 499_999_993n * 999_999_937n]),
      crowded: crowded(top, top > 1000n ? [2, 3, 199, 200] : [2, 3]).filter(isCase),
      ...(top > 1000n && { 'no-filler': withNoFiller(top, subtask.maxCases) }),
    };
  },
  *enumerate(size) {
    for (const kind of KINDS) {
      const empty: Avoidance = { kind, n: BigInt(size), chosen: [] };
      if (isCase(empty)) yield* everyChoice(empty, multiples(1n, Number(orderOf(empty))), generates);
    }
  },
};
