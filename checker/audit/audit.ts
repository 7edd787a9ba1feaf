import type { Program } from '../build/program.js';
import { buildContestants, type Contestant } from '../judge/contestants.js';
import type { Limits, Package, Test } from '../package.js';
import type { Runner } from '../run/runner.js';
import type { Generator } from '../stress/generator.js';
import { Additions } from './additions.js';
import { checkBalance } from './balance.js';
import { checkBounds } from './bounds.js';
import { checkConstants } from './constants.js';
import { folderData, ownData } from './data.js';
import { notChecked, SEVERITIES, type Finding } from './findings.js';
import { checkChecker, checkValidator, tryJunkOutputs, type JunkResult } from './junk.js';
import { checkMutants, type MutantTally } from './mutants.js';
import { Prover } from './proof.js';
import { isMeantToPass, runSolutions } from './runs.js';
import { checkSolutions, killsOf, type Kills } from './solutions.js';
import type { Audited } from './subject.js';
import { Surveys } from './surveys.js';

export interface AuditOptions {
  readonly limits: Limits;
  /** A setter's tests, in place of the package's. */
  readonly folder?: string;
  readonly subtask?: string;
  readonly accepted?: readonly Program[];
  readonly wrong?: readonly Program[];
  readonly mutants: number;
  readonly generator?: Generator;
  /** Go on after a rejection, to learn which other tests reject a solution. */
  readonly wantsMatrix?: boolean;
  readonly fix?: boolean;
}

export interface Audit {
  readonly problem: string;
  readonly subtasks: readonly string[];
  readonly testCount: number;
  /** Errors first. */
  readonly findings: readonly Finding[];
  readonly kills: readonly Kills[];
  readonly junk: readonly JunkResult[];
  readonly mutants?: MutantTally;
  readonly suggestedTimeLimitSeconds: number;
  /** The tests that close the gaps. Saving them is for the caller. */
  readonly additions: readonly Test[];
  /** The findings as they stand if those tests are not saved. */
  readonly unmended: readonly Finding[];
}

async function gather(
  runner: Runner,
  problem: Package,
  { accepted = [], wrong = [] }: AuditOptions,
): Promise<{ contestants: Contestant[]; notes: Finding[] }> {
  const [bundled, named] = await Promise.all([
    buildContestants(runner, problem.manifest.solutions, { skipUnbuildable: true }),
    buildContestants(runner, [
      ...accepted.map((program) => ({ program, role: 'correct' as const })),
      ...wrong.map((program) => ({ program, role: 'wrong' as const })),
    ]),
  ]);
  const contestants = [...bundled.contestants, ...named.contestants];
  const notes = [
    ...problem.manifest.notes,
    ...bundled.skipped.map(({ solution, needs }) => `${solution} was not run, as ${needs} is not installed.`),
    !problem.inputs.measures &&
      'Bounds, balance and wrong moves were not checked: the package does not describe its inputs.',
    !contestants.some(({ role }) => role === 'search') && 'No naive search was tried: the package has none.',
    !contestants.some(isMeantToPass) && 'No solution confirms the answers. Give --accepted.',
    contestants.every(isMeantToPass) && 'No wrong solution was tried. Give --wrong.',
  ];
  return { contestants, notes: notes.filter((note) => note !== false).map(notChecked) };
}

/** A mistake that shows only in a later subtask says nothing about a setter's folder. */
function isRelevant({ isOwnData, subtasks }: Audited, contestant: Contestant): boolean {
  const { expected, hasRules } = contestant;
  if (isOwnData || isMeantToPass(contestant) || !expected || hasRules) return true;
  return subtasks.some((name) => !expected[name]?.includes('AC'));
}

async function mendAll(findings: readonly Finding[], additions: Additions): Promise<Finding[]> {
  const results: Finding[] = [];
  for (const finding of findings) {
    additions.audited.runner.onProgress({ activity: 'Choosing tests to add', share: results.length / findings.length });
    const isMended = await finding.mend?.(additions);
    results.push({ ...finding, mend: undefined, ...(isMended && { severity: 'note', mended: true }) });
  }
  return results;
}

const bySeverity = (findings: readonly Finding[]): Finding[] =>
  SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));

/** Is the test data valid, and is it strong? */
export async function audit(runner: Runner, problem: Package, options: AuditOptions): Promise<Audit> {
  const { limits, folder, subtask, generator } = options;
  const [{ tests, subtasks, findings: faults }, { contestants, notes }] = await Promise.all([
    folder === undefined ? ownData(runner, problem, subtask) : folderData(runner, problem, folder, subtask),
    gather(runner, problem, options),
  ]);
  const audited: Audited = { runner, problem, limits, tests, subtasks, generator, isOwnData: folder === undefined };
  const surveys = problem.inputs.measures && new Surveys(runner, problem.inputs.measures);
  const prover = new Prover(audited);

  const relevant = contestants.filter((contestant) => isRelevant(audited, contestant));
  const judged = await runSolutions(audited, relevant, options.wantsMatrix ?? false);
  const solutions = await checkSolutions(audited, prover, judged);
  const mutants = await checkMutants(audited, prover, judged, options.mutants);
  const junk = await tryJunkOutputs(audited);
  let findings = [
    ...faults,
    ...checkChecker(junk),
    ...(await checkValidator(audited)),
    ...solutions.findings,
    ...(await checkConstants(audited)),
    ...(surveys ? await checkBounds(audited, surveys) : []),
    ...mutants.findings,
    ...(surveys ? await checkBalance(audited, surveys) : []),
    ...notes,
  ];

  const unmended = bySeverity(findings);
  const additions = options.fix ? new Additions(audited) : undefined;
  if (additions) findings = await mendAll(findings, additions);
  // The tests just added may have tipped the balance themselves.
  if (additions && surveys && !findings.some(({ kind, mended }) => kind === 'unbalanced' && !mended))
    findings.push(...(await mendAll(await checkBalance(additions.audited, surveys), additions)));
  return {
    problem: problem.manifest.id,
    subtasks,
    testCount: tests.length,
    findings: bySeverity(findings),
    kills: killsOf(judged),
    junk,
    mutants: mutants.tally,
    suggestedTimeLimitSeconds: solutions.suggestedSeconds,
    additions: additions?.tests ?? [],
    unmended,
  };
}
