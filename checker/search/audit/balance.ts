import { counted, formatAmount } from '../../../problem/text.js';
import type { CaseSummary } from '../../judging/package.js';
import type { Additions } from './additions.js';
import type { Finding } from './findings.js';
import { testsThatCount, surveysOf, targetSubtasks, type Audited } from './audited.js';

const NEARLY_ALL = 0.95;
const FEWEST_CASES = 5;
const MOST_FILES_ADDED = 40;

interface Imbalance {
  readonly alike: number;
  readonly among: number;
  /** Only cases of at least this size were counted. */
  readonly minSize: number;
  /** The outcome that they share. If it is absent, they are alike because one move decides them. */
  readonly outcome?: string;
}

/** Short cases of every kind can hide that all the large ones are trivial, so those are also counted alone. */
function imbalanceOf(cases: readonly CaseSummary[]): Imbalance | undefined {
  const halfSize = Math.ceil(cases.reduce((most, { size }) => Math.max(most, size), 0) / 2);
  const trivial = [0, halfSize].map((minSize): Imbalance => {
    const large = cases.filter(({ size }) => size >= minSize);
    return { alike: large.filter((one) => one.isDecidedAtOnce).length, among: large.length, minSize };
  });
  const counts = new Map<string, number>();
  for (const { outcome } of cases) if (outcome !== undefined) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const oneSided = [...counts].map(([outcome, alike]) => ({ alike, among: cases.length, minSize: 0, outcome }));
  return [...trivial, ...oneSided].find(({ alike, among }) => among >= FEWEST_CASES && alike >= NEARLY_ALL * among);
}

async function imbalanceIn(audited: Audited, subtask: string): Promise<Imbalance | undefined> {
  const { measures } = audited.problem.inputs;
  return (
    measures &&
    imbalanceOf((await surveysOf(audited, testsThatCount(audited, subtask), measures)).flatMap(({ cases }) => cases))
  );
}

async function rebalance(additions: Additions, subtask: string): Promise<boolean> {
  const { model } = additions.audited.problem;
  for (let index = 0; index < MOST_FILES_ADDED; index++) {
    const imbalance = await imbalanceIn(additions.audited, subtask);
    if (!imbalance) return true;
    const input = await model.balancingInput?.(
      subtask,
      { minSize: imbalance.minSize, unlike: imbalance.outcome },
      index,
    );
    if (!input) return false;
    await additions.add(subtask, imbalance.outcome === undefined ? 'longer-games' : `not-${imbalance.outcome}`, {
      input,
    });
  }
  return false;
}

export async function checkBalance(audited: Audited): Promise<Finding[]> {
  const { noun = 'case', unit = 'in size' } = audited.problem.inputs.caseWords ?? {};
  const findings: Finding[] = [];
  for (const subtask of targetSubtasks(audited)) {
    const imbalance = await imbalanceIn(audited, subtask);
    if (!imbalance) continue;
    const which =
      counted(imbalance.among, noun) +
      (imbalance.minSize > 0 ? ` of ${formatAmount(imbalance.minSize)} ${unit} or more` : '');
    findings.push({
      kind: 'unbalanced',
      severity: 'warning',
      message: `In ${subtask}, ${formatAmount(imbalance.alike)} of the ${which} are ${imbalance.outcome ?? 'decided in one move'}. Add ${noun}s that are not.`,
      mend: (additions) => rebalance(additions, subtask),
    });
  }
  return findings;
}
