/** All that is learnt from running the solutions on the tests. */
import type { Finding } from './findings.js';
import { checkMargins } from './margins.js';
import { checkNaive } from './naive.js';
import type { Prover } from './proof.js';
import { isMeantToPass, type SolutionRuns } from './runs.js';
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

export function killsOf(judged: readonly SolutionRuns[]): Kills[] {
  return judged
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
  judged: readonly SolutionRuns[],
): Promise<{ findings: Finding[]; suggestedSeconds: number }> {
  const survivors = judged.flatMap((solution) => survivorOf(audited, solution) ?? []);
  const searches = survivors.filter(({ contestant }) => contestant.role === 'search');
  const reference = judged.find(({ contestant }) => contestant.role === 'reference')?.contestant;
  const findings = await checkNaive(audited, searches, reference);
  for (const survivor of survivors)
    if (!searches.includes(survivor)) findings.push(await checkSurvivor(audited, prover, survivor));

  const margins = checkMargins(audited, judged);
  const others = judged.filter((solution) => !survivors.some(({ contestant }) => contestant === solution.contestant));
  findings.push(...others.flatMap((solution) => checkVerdicts(audited, solution, margins.advice)), ...margins.findings);
  return { findings, suggestedSeconds: margins.suggestedSeconds };
}
