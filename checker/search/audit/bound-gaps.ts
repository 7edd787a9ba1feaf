/** Puts the limits that no test reaches into words, with one finding for one fact. */
import { groupBy } from '../../common/group-by.js';
import { formatAmount, listInWords } from '../../../problem/text.js';
import type { End } from '../../judging/package.js';
import type { Finding } from './findings.js';

export interface BoundGap {
  readonly label: string;
  readonly end: End;
  readonly limit: bigint;
  /** How far the tests go. */
  readonly nearest?: bigint;
  /** Empty if a test of any subtask would do. */
  readonly subtasks: readonly string[];
  /** Such as "the statement". */
  readonly limitedBy: string;
  /** The limit is a validator's, which may allow more than the statement does. */
  readonly isGuessed: boolean;
  readonly mend: NonNullable<Finding['mend']>;
}

const MOST_LIMITS_SHOWN = 4;

const anyOf = (names: readonly string[]): string => listInWords([...new Set(names)], 12, 'or');

/** Requires: the gaps have one end and one limit. */
function partsOf(gaps: readonly BoundGap[]): { beyond: string; subtasks: string; limit: string } {
  const { end, limit } = gaps[0]!;
  const amounts = gaps.flatMap(({ nearest }) => nearest ?? []).sort((one, other) => Number(one - other));
  const nearest = amounts.at(end === 'most' ? -1 : 0);
  return {
    beyond: nearest === undefined ? '' : ` ${end === 'most' ? 'above' : 'below'} ${formatAmount(nearest)}`,
    subtasks: anyOf(gaps.flatMap((gap) => gap.subtasks)),
    limit: formatAmount(limit),
  };
}

function messageOf(gaps: readonly BoundGap[]): string {
  const { limitedBy } = gaps[0]!;
  const labels = anyOf(gaps.map(({ label }) => label));
  const otherwise = gaps.some(({ isGuessed }) => isGuessed) ? ', or make the validator stricter' : '';
  const parts = [...groupBy(gaps, ({ end, limit }) => `${end} ${limit}`).values()].map(partsOf);
  if (parts.length === 1) {
    const { beyond, subtasks, limit } = parts[0]!;
    return `No test${subtasks && ` of ${subtasks}`} has ${labels}${beyond}; ${limitedBy} allows ${limit}. Add a test at the bound${otherwise}.`;
  }
  const phrases = parts.map(({ beyond, subtasks, limit }, place) =>
    `${beyond}${subtasks && ` in ${subtasks}`} (${place === 0 ? limitedBy : 'it'} allows ${limit})`.trim(),
  );
  return `No test has ${labels} ${listInWords(phrases, MOST_LIMITS_SHOWN, 'or')}. Add a test at each bound${otherwise}.`;
}

/** All that is missing for one name is one fact. So are names that miss the same limits, such as four coordinates. */
export function findingsOf(gaps: readonly BoundGap[]): Finding[] {
  const limitsOf = (own: readonly BoundGap[]): string =>
    own.map(({ end, limit, subtasks }) => [end, limit, subtasks]).join();
  const byLabel = groupBy(gaps, ({ label }) => label).values();
  return [...groupBy(byLabel, limitsOf).values()].map((alike) => ({
    kind: 'bound-not-reached',
    severity: 'warning',
    message: messageOf(alike.flat()),
    async mend(additions) {
      let isMended = true;
      for (const { mend } of alike.flat()) isMended = (await mend(additions)) && isMended;
      return isMended;
    },
  }));
}
