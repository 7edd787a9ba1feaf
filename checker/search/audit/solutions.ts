/** All that is learnt from running the solutions on the tests. */
import type { Finding } from './findings.js';
import { checkMargins } from './margins.js';
import { isMeantToPass, type SolutionRuns } from './runs.js';
import type { Audited } from './audited.js';
import { survivorOf, type Survivor } from './survivors.js';
import { checkVerdicts } from './verdicts.js';

/** Which tests reject a solution that should be rejected. */
export interface Kills {
  readonly solution: string;
  readonly killedBy: readonly { readonly test: string; readonly verdict: string }[];
  /** A slow solution is not run on every test. */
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

export interface SolutionChecks {
  readonly findings: Finding[];
  readonly suggestedSeconds?: number;
  /** Those that pass though they must not. They have no finding yet, because that takes a search. */
  readonly survivors: readonly Survivor[];
}

export function checkSolutions(audited: Audited, judged: readonly SolutionRuns[]): SolutionChecks {
  const survivors = judged.flatMap((solution) => survivorOf(audited, solution) ?? []);
  const margins = checkMargins(audited, judged);
  const others = judged.filter((solution) => !survivors.some(({ contestant }) => contestant === solution.contestant));
  const findings = [
    ...others.flatMap((solution) => checkVerdicts(audited, solution, margins.adviceOn)),
    ...margins.findings,
  ];
  return { findings, survivors, suggestedSeconds: margins.suggestedSeconds };
}
