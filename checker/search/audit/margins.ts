/** Times that lie so near the limit that another machine would give another verdict. */
import { timeMs } from '../../judging/judge/results.js';
import type { Finding } from './findings.js';
import {
  isMeantToPass,
  marginsOf,
  mustFailSomewhere,
  permittedVerdicts,
  type AuditedRun,
  type SolutionRuns,
} from './runs.js';
import type { Audited } from './audited.js';

interface Timed {
  readonly solution: string;
  readonly run: AuditedRun;
  readonly seconds: number;
}

function slowest({ contestant }: SolutionRuns, runs: readonly AuditedRun[]): Timed[] {
  const [run] = runs.toSorted((one, other) => timeMs(other) - timeMs(one));
  return run ? [{ solution: contestant.program.name, run, seconds: timeMs(run) / 1000 }] : [];
}

/** The slowest run of the solution among those that have to pass. */
function mustPass(solution: SolutionRuns): Timed[] {
  const { contestant, runs } = solution;
  const counts = ({ subtask, verdict }: AuditedRun): boolean =>
    permittedVerdicts(contestant, subtask)?.join() === 'AC' &&
    (verdict === 'AC' || (verdict === 'TLE' && isMeantToPass(contestant)));
  return slowest(solution, runs.filter(counts));
}

/** The slowest run that came to its end, among those that must not time out. A wrong solution has such runs too. */
function mustEnd(solution: SolutionRuns): Timed[] {
  const counts = ({ subtask, isCutOff }: AuditedRun): boolean =>
    !isCutOff && permittedVerdicts(solution.contestant, subtask)?.includes('TLE') === false;
  return slowest(solution, solution.runs.filter(counts));
}

/** For each subtask that stops the solution by time alone, and only just, its slowest run. */
function onlyJustTooSlow(audited: Audited, solution: SolutionRuns): Timed[] {
  const { contestant, runs } = solution;
  if (isMeantToPass(contestant) || contestant.needsNoMargin) return [];
  const forbidden = audited.subtasks.filter((name) => contestant.expected?.[name]?.includes('AC') === false);
  const hasToFailSomewhere = forbidden.length === 0 && mustFailSomewhere(audited, contestant);
  const groups = hasToFailSomewhere ? [runs] : forbidden.map((name) => runs.filter((run) => run.subtask === name));
  return groups
    .map((group) => group.filter(({ verdict }) => verdict !== 'AC'))
    .filter((failures) => failures.every((run) => run.verdict === 'TLE' && !run.isCutOff))
    .flatMap((failures) => slowest(solution, failures));
}

const tenthsUp = (seconds: number): number => Math.max(1, Math.ceil(10 * seconds)) / 10;

export interface Margins {
  readonly findings: Finding[];
  /** The lowest limit that leaves its margin to every run that must not time out. Absent if no accepted solution was timed. */
  readonly suggestedSeconds?: number;
  /** What to do about a timeout that is not expected. */
  readonly adviceOn: (run: AuditedRun) => string;
}

export function checkMargins(audited: Audited, judged: readonly SolutionRuns[]): Margins {
  const { timeSeconds } = audited.limits;
  const margins = marginsOf(audited.problem);
  const passing = judged.flatMap(mustPass);
  const tooSlow = judged.flatMap((solution) => onlyJustTooSlow(audited, solution));
  const needs = [...passing, ...judged.flatMap(mustEnd)];
  const suggestedSeconds = tenthsUp(margins.accepted * Math.max(0, ...needs.map(({ seconds }) => seconds)));
  const tooClose = tooSlow.find(({ seconds }) => seconds < margins.tooSlow * suggestedSeconds);
  const advice =
    passing.length === 0
      ? 'Add an accepted solution, to see which time limit would do.'
      : `Suggested time limit: ${passing.some(({ run }) => run.isCutOff) ? 'at least ' : ''}${suggestedSeconds} s` +
        (tooClose ? `, with harder tests to stop ${tooClose.solution}.` : '.');
  const adviceOn = (run: AuditedRun): string => {
    const isCovered = !run.isCutOff || passing.some((timed) => timed.run === run);
    return isCovered && passing.length > 0 && suggestedSeconds > timeSeconds
      ? `Make it faster, or raise the limit. ${advice}`
      : 'Make it faster, or mark it as too slow.';
  };

  const thin = ({ solution, run, seconds }: Timed, rule: string): Finding => ({
    kind: 'thin-margin',
    severity: 'warning',
    message: `${solution} takes ${seconds.toFixed(2)} s on ${run.name}. ${rule} the limit of ${timeSeconds} s. ${advice}`,
  });
  const findings = [
    ...passing
      .filter(({ run, seconds }) => run.verdict === 'AC' && seconds > timeSeconds / margins.accepted)
      .map((timed) => thin(timed, `It should pass, so it should take at most 1/${margins.accepted} of`)),
    ...tooSlow.map((timed) =>
      thin(timed, `It should be too slow, so it should take at least ${margins.tooSlow} times`),
    ),
  ];
  return { findings, suggestedSeconds: passing.length > 0 ? suggestedSeconds : undefined, adviceOn };
}
