/** Solutions that the tests should reject, and do not. */
import { parse } from 'node:path';
import { brokenRules } from '../../judging/judge/results.js';
import type { Finding } from './findings.js';
import { describeProof, inputOf, type Prover, type ProofSearch } from './proof.js';
import { isMeantToPass, stops, type Built, type SolutionRuns } from './runs.js';
import { testsThatCount, targetSubtasks, type Audited } from './audited.js';

export interface Survivor extends SolutionRuns {
  readonly contestant: Built;
  /** The first subtask that it passes, though it must not. */
  readonly subtask: string;
}

export function survivorOf(audited: Audited, { contestant, runs }: SolutionRuns): Survivor | undefined {
  if (!('build' in contestant) || isMeantToPass(contestant)) return undefined;
  const passed = new Set(runs.filter(({ verdict }) => verdict === 'AC').map(({ name }) => name));
  const forbidden = targetSubtasks(audited).filter((name) => contestant.expected?.[name]?.includes('AC') === false);
  const passesAll = audited.tests.every((test) => passed.has(test.name));
  // A pass with a partial score may be just what is expected.
  const isUnmet = !contestant.expected || brokenRules(audited.problem, contestant, runs).length > 0;
  const subtask =
    forbidden.find((name) => testsThatCount(audited, name).every((test) => passed.has(test.name))) ??
    (passesAll && isUnmet ? audited.subtasks.at(-1) : undefined);
  return subtask === undefined ? undefined : { contestant, runs, subtask };
}

/** A short search that finds nothing does not show that the solution is right. */
function adviceWithoutProof({ tried, wasFlaky }: ProofSearch, command: string): string {
  const advice = 'Add a test that it fails.';
  if (tried === undefined) return advice;
  const found = wasFlaky ? 'found only a failure that did not repeat' : 'found no fault in it';
  return `A stress test tried ${tried} and ${found}, but it may still be wrong. ${advice} A longer \`grundy ${command}\` may find one.`;
}

const SHARE_FOR_SLOWNESS = 0.75;

function shouldBeSlow({ contestant, subtask }: Survivor): boolean {
  const permitted = contestant.expected?.[subtask] ?? [];
  return permitted.includes('TLE') && !permitted.includes('WA');
}

async function searchFor(prover: Prover, survivor: Survivor, share: number): Promise<ProofSearch> {
  const { contestant, subtask } = survivor;
  const { program, build } = contestant;
  if (!shouldBeSlow(survivor)) return prover.disprove(program.name, build, share, subtask);
  // Random inputs seldom show that a solution is too slow.
  const { best } = (await prover.slowest(contestant, SHARE_FOR_SLOWNESS * share, subtask)) ?? {};
  const proof = best?.isOverLimit && (await prover.confirm(build, { input: best.input }, subtask));
  return proof ? { proof } : prover.disprove(program.name, build, (1 - SHARE_FOR_SLOWNESS) * share, subtask);
}

export async function checkSurvivor(prover: Prover, survivor: Survivor, share: number): Promise<Finding> {
  const { audited } = prover;
  const { contestant, subtask } = survivor;
  const { program, build, summary, expected } = contestant;
  // A folder can borrow the package's own test for a known mistake.
  const search = contestant.isKnownMistake && !audited.isOwnData ? {} : await searchFor(prover, survivor, share);
  const { proof } = search;
  const advice = proof
    ? `It ${describeProof(proof)}. Add such a test.`
    : adviceWithoutProof(search, shouldBeSlow(survivor) ? 'slowest' : 'stress');
  const broken = brokenRules(audited.problem, contestant, survivor.runs);
  if (!proof && (!expected || broken.length > 0)) {
    const what = broken.map((rule) => `It ${rule}.`).join(' ') || 'It should be rejected.';
    const message = `${program.name} passes every test. ${what} ${advice}`;
    return { kind: 'unexpected-verdict', severity: 'error', message };
  }
  return {
    kind: 'wrong-solution-passes',
    severity: 'error',
    message: `${program.name}${summary && !contestant.hasRules ? ` (${summary})` : ''} passes ${subtask}. ${advice}`,
    input: proof && inputOf(proof),
    mend: (additions) =>
      additions.cover(subtask, `stops-${parse(program.name).name}`, (data) => stops(audited, build, data), proof?.data),
  };
}
