import type { Verdict } from '../../../problem/verdict.js';
import { summarise, timeMs } from '../../judging/judge/results.js';
import type { Finding } from './findings.js';
import { isMeantToPass, permittedVerdicts, type AuditedRun, type SolutionRuns } from './runs.js';
import type { Audited } from './audited.js';

function unexpected(message: string, severity: Finding['severity'] = 'error'): Finding[] {
  return [{ kind: 'unexpected-verdict', severity, message }];
}

const wrongnessOf = (run: AuditedRun): string | undefined =>
  run.lateFault ?? (['WA', 'PE', 'RE'].includes(run.verdict) ? `${run.verdict}: ${run.message}` : undefined);

/** Rejections that are not the expected ones. `survivors.ts` handles the unexpected passes. */
export function checkVerdicts(
  audited: Audited,
  { contestant, runs }: SolutionRuns,
  adviceOnTimeout: (run: AuditedRun) => string,
): Finding[] {
  const { name } = contestant.program;
  if (!('build' in contestant)) return unexpected(`${name} does not compile. Correct it.\n${contestant.compileError}`);
  const broken = runs.find(({ verdict }) => verdict === 'JE');
  if (broken) return unexpected(`${name} gets JE on ${broken.name}. Correct the package.\n${broken.message}`);
  // How a bundled mistake fails is promised only for the package's own tests.
  if (!isMeantToPass(contestant) && contestant.expected && !audited.isOwnData) return [];

  const permitted = ({ subtask }: AuditedRun): readonly Verdict[] | undefined => permittedVerdicts(contestant, subtask);
  const surprise = runs.find((run) => run.verdict !== 'AC' && permitted(run)?.includes(run.verdict) === false);
  const slow = runs.find(({ verdict }) => verdict === 'TLE');
  const wrong = runs.find(wrongnessOf);
  const { asExpected, unmet = [] } = summarise(audited.problem, contestant, runs);
  const isAsExpected = contestant.expected ? asExpected : !surprise;

  // Some formats let a solution that is marked as too slow give wrong answers too. There, only a permitted crash shows
  // that the solution is meant to be wrong.
  const excuses: Verdict[] = audited.problem.manifest.slowMayBeWrong ? ['RE'] : ['WA', 'RE'];
  if (slow && wrong && permitted(slow)?.includes('TLE') && !excuses.some((one) => permitted(wrong)?.includes(one))) {
    const message = `${name} is marked as too slow, and gets TLE on ${slow.name}, but is also wrong on ${wrong.name}. Correct it, or mark it as wrong.\n${wrongnessOf(wrong)}`;
    return unexpected(message, isAsExpected ? 'warning' : 'error');
  }
  if (isAsExpected) return [];
  if (!surprise)
    return unexpected(
      `${name} does not get the results that are expected of it. Correct it, or change what is expected.\nIt ${unmet.join('\nIt ')}`,
    );
  // A run that only waited says nothing about the time limit.
  const isOverTime = surprise.verdict === 'TLE' && timeMs(surprise) >= 1000 * audited.limits.timeSeconds;
  const advice = isOverTime ? adviceOnTimeout(surprise) : 'Correct the solution, the test or the expectation.';
  return unexpected(
    `${name} gets ${surprise.verdict} on ${surprise.name}, where ${permitted(surprise)!.join(' or ')} is expected. ${advice}\n${surprise.message}`,
  );
}
