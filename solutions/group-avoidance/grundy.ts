import { wonBy, type Answer } from '../../problem/answer.js';
import { product, subgroupOf, type Avoidance } from '../../problem/group-avoidance/rules.js';
import { filler } from '../fillers.js';

/** The orders of the maximal subgroups that contain the chosen elements: all odd, all even, or some of each. */
export type Parities = 'odd' | 'even' | 'mixed';

const VALUE_WITH_EVEN_COUNT: Record<Parities, number> = { even: 0, odd: 1, mixed: 3 };

export function paritiesOf(position: Avoidance): Parities {
  const { kind, n } = position;
  const { step, reflection } = subgroupOf(position);
  if (kind === 'D') {
    if (n % 2n === 0n || reflection !== undefined) return 'even';
    return step === 1n ? 'odd' : 'mixed';
  }
  if (n % 2n === 1n) return 'odd';
  if (n % 4n === 0n || step % 2n === 1n) return 'even';
  return step === 2n ? 'odd' : 'mixed';
}

export function grundyValue({ chosen }: Avoidance, parities: Parities): number {
  return VALUE_WITH_EVEN_COUNT[parities] ^ (chosen.length % 2);
}

function winningElement(position: Avoidance, parities: Parities): bigint | undefined {
  const { kind, n, chosen } = position;
  if (parities === 'mixed') {
    const [forcingEven, forcingOdd] = kind === 'C' ? [n / 2n, 2n] : [n, 1n];
    return chosen.length % 2 === 1 ? forcingEven : forcingOdd;
  }
  // Only an odd subgroup can be used up here. Then n is even, and the half turn lies in every maximal subgroup that is left.
  return filler(position, 0n, (one, other) => product(n, one, other)) ?? n / 2n;
}

export function solveAs(position: Avoidance, parities: Parities): Answer<bigint> {
  return wonBy(grundyValue(position, parities) === 0 ? undefined : winningElement(position, parities));
}

/**
 * Cost: O(k log n), and O(k^2) for a filler.
 * Checked against the rules' oracle in tests/catalogue/games.test.ts and tests/solutions/groups.test.ts.
 */
export function solve(position: Avoidance): Answer<bigint> {
  return solveAs(position, paritiesOf(position));
}
