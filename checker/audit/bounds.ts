import { formatAmount } from '../../problem/text.js';
import type { Bound } from '../package.js';
import type { Finding } from './findings.js';
import { targets, testsUpTo, type Audited } from './subject.js';
import type { Surveys } from './surveys.js';

/** Up to here, an array that is one too short is a likely fault, and a test of the very bound is cheap. */
const LARGEST_EXACT_BOUND = 1000n;
const NEAR_PERCENT = 95n;

export function reaches({ min, max, isTotal }: Bound, end: 'least' | 'most', amount: bigint): boolean {
  if (end === 'least') return min === undefined || amount <= min;
  return isTotal || max > LARGEST_EXACT_BOUND ? 100n * amount >= NEAR_PERCENT * max : amount >= max;
}

export async function checkBounds(audited: Audited, surveys: Surveys): Promise<Finding[]> {
  const { measures } = surveys;
  const findings: Finding[] = [];
  for (const subtask of targets(audited)) {
    const surveyed = await surveys.of(testsUpTo(audited, subtask));
    for (const bound of await measures.bounds(subtask)) {
      for (const end of ['most', 'least'] as const) {
        const amounts = surveyed.map(({ spans }) => spans[bound.label]![end]).sort((one, other) => Number(one - other));
        const [nearest, limit] = end === 'most' ? [amounts.at(-1), bound.max] : [amounts[0], bound.min];
        if (limit === undefined || (nearest !== undefined && reaches(bound, end, nearest))) continue;
        const found = nearest === undefined ? 'it has no test' : `the nearest test has ${formatAmount(nearest)}`;
        findings.push({
          kind: 'bound-not-reached',
          severity: 'warning',
          message: `${subtask} allows ${end === 'most' ? 'up' : 'down'} to ${formatAmount(limit)} for "${bound.label}", but ${found}. Add a test at the bound.`,
          mend: (additions) =>
            additions.cover(subtask, `${end}-${bound.label}`, async (data) =>
              reaches(bound, end, (await measures.survey(data)).spans[bound.label]![end]),
            ),
        });
      }
    }
  }
  return findings;
}
