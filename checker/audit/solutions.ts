/** All that is learnt from running the solutions on the tests. */
import type { Finding } from './findings.js';
import { checkMargins } from './margins.js';
import { checkNaive } from './naive.js';
import type { Prover } from './proof.js';
import { isMeantToPass, type Trial } from './runs.js';
import type { Audited } from './subject.js';
import { checkSurvivor, survivorOf } from './survivors.js';
import { checkVerdicts } from './verdicts.js';

/** Which tests reject a solution that should be rejected. */
export interface Kills {
  readonly solution: string;
  readonly killedBy: readonly { readonly test: string; readonly verdict: string }[];
  /** Fewer than all, where it was too slow to go on with. */
  readonly testsRun: number;
}

export function killsOf(trials: readonly Trial[]): Kills[] {
  return trials
    .filter(({ contestant }) => 'build' in contestant && !isMeantToPass(contestant))
    .map(({ contestant, runs }) => ({
      solution: contestant.program.name,
      killedBy: runs.filter(({ verdict }) => verdict !== 'AC').map(({ name, verdict }) => ({ test: name, verdict })),
      testsRun: runs.length,
    }));
}

export async function checkSolutions(
  audited: Audited,
  prover: Prover,
  trials: readonly Trial[],
): Promise<{ findings: Finding[]; suggestedSeconds: number }> {
  const survivors = trials.flatMap((trial) => survivorOf(audited, trial) ?? []);
  const searches = survivors.filter(({ contestant }) => contestant.role === 'search');
  const reference = trials.find(({ contestant }) => contestant.role === 'reference')?.contestant;
  const findings = await checkNaive(audited, searches, reference);
  for (const survivor of survivors)
    if (!searches.includes(survivor)) findings.push(await checkSurvivor(audited, prover, survivor));

  const margins = checkMargins(audited, trials);
  const others = trials.filter((trial) => !survivors.some(({ contestant }) => contestant === trial.contestant));
  findings.push(...others.flatMap((trial) => checkVerdicts(audited, trial, margins.advice)), ...margins.findings);
  return { findings, suggestedSeconds: margins.suggestedSeconds };
}
