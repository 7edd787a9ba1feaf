import { gcd } from '../arithmetic.js';
import { choose, chosenKey, whyTaken, type HasChosen } from '../groups.js';
import type { Rules } from '../rules.js';
import { isPrime } from './primality.js';

/** Elements below `n` are rotations. In a dihedral group, `D`, those from `n` on are reflections. */
export interface Avoidance extends HasChosen<bigint> {
  readonly kind: 'C' | 'D';
  readonly n: bigint;
}

export const orderOf = ({ kind, n }: Avoidance): bigint => (kind === 'C' ? n : 2n * n);

export function product(n: bigint, one: bigint, other: bigint): bigint {
  const turn = (one < n ? one + other : one - other + n) % n;
  return one < n === other < n ? turn : turn + n;
}

/** Its rotations are the multiples of `step`. If it has a reflection, it has as many as it has rotations. */
export interface Subgroup {
  readonly step: bigint;
  readonly reflection?: bigint;
}

function extended(n: bigint, { step, reflection }: Subgroup, element: bigint): Subgroup {
  if (element < n) return { step: gcd(step, element), reflection };
  return reflection === undefined
    ? { step, reflection: element }
    : { step: gcd(step, element - reflection), reflection };
}

/** What the chosen elements generate. Checked against closure under products in tests/solutions/groups.test.ts. */
export function subgroupOf({ n, chosen }: Avoidance): Subgroup {
  return chosen.reduce<Subgroup>((subgroup, element) => extended(n, subgroup, element), { step: n });
}

export function subgroupOrder(n: bigint, { step, reflection }: Subgroup): bigint {
  return (reflection === undefined ? n : 2n * n) / step;
}

function isWhole({ kind }: Avoidance, { step, reflection }: Subgroup): boolean {
  return step === 1n && (kind === 'C' || reflection !== undefined);
}

export const generates = (position: Avoidance): boolean => isWhole(position, subgroupOf(position));

export const rules: Rules<Avoidance, bigint> = {
  *moves(position) {
    const subgroup = subgroupOf(position);
    for (let element = 0n, order = orderOf(position); element < order; element++) {
      if (!position.chosen.includes(element) && !isWhole(position, extended(position.n, subgroup, element)))
        yield element;
    }
  },
  whyIllegal(position, element) {
    if (element < 0n || element >= orderOf(position)) return `the elements are 0 to ${orderOf(position) - 1n}`;
    if (generates(choose(position, element))) return 'with it the chosen elements would generate the group';
    return whyTaken(position, element);
  },
  play: choose,
  key: (position) => `${position.kind}${position.n} ${chosenKey(position)}`,
  // The chosen elements fill a maximal subgroup. In these groups, those are the subgroups of prime index.
  isOver(position) {
    const order = subgroupOrder(position.n, subgroupOf(position));
    return order === BigInt(position.chosen.length) && isPrime(orderOf(position) / order);
  },
};
