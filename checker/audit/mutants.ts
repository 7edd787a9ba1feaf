import { counted } from '../../problem/text.js';
import type { Build } from '../build/builder.js';
import { runTests } from '../judge/run-tests.js';
import type { TestData } from '../package.js';
import { notChecked, type Finding } from './findings.js';
import { buildMutants, hasOneSource, isSolverModule, type Mutant, type Original } from './mutant-builds.js';
import { describeProof, inputOf, type Prover } from './proof.js';
import { isMeantToPass, stops, type SolutionRuns } from './runs.js';
import type { Audited } from './subject.js';

export interface MutantTally {
  readonly of: readonly string[];
  readonly tried: number;
  readonly killed: number;
  /** They pass the tests, and an input in hand shows that they are wrong. */
  readonly provedWrong: number;
  readonly noDifferenceFound: number;
}

/** Those that start and run the quickest come first. */
const LANGUAGE_ORDER = ['cpp', 'c', 'rust', 'python', 'javascript', 'typescript', 'java'];

/** The user's accepted solutions, or else the best of the package's. Only one that passes every test will do. */
function originalsAmong({ tests }: Audited, judged: readonly SolutionRuns[]): Original[] {
  const usable = judged
    .filter(({ runs }) => runs.filter(({ verdict }) => verdict === 'AC').length === tests.length)
    .map(({ contestant }) => contestant)
    .filter((one): one is Original => 'build' in one && isMeantToPass(one) && hasOneSource(one));
  const named = usable.filter(({ expected }) => !expected);
  const rank = (one: Original): number =>
    isSolverModule(one) ? LANGUAGE_ORDER.length : LANGUAGE_ORDER.indexOf(one.build.language.id);
  return named.length > 0 ? named : usable.sort((one, other) => rank(one) - rank(other)).slice(0, 1);
}

async function passes({ runner, problem, limits }: Audited, build: Build, data: TestData): Promise<boolean> {
  return (await problem.protocol.run(runner, build, data, limits)).verdict === 'AC';
}

async function survives(audited: Audited, { build, title }: Mutant, share: number): Promise<boolean> {
  const { runner, problem, limits, tests } = audited;
  const results = await runTests(runner, problem, build, {
    tests,
    limits,
    policy: {
      runsAhead: false,
      allow: (_, earlier) => (earlier.some(({ result }) => result.verdict !== 'AC') ? 'skip' : limits.timeSeconds),
    },
    onStart: () => runner.onProgress({ activity: `Judging ${title}`, share }),
  });
  return results.every(({ verdict }) => verdict === 'AC');
}

async function proveWrong(audited: Audited, prover: Prover, mutant: Mutant): Promise<Finding | undefined> {
  const { original, title, line, build } = mutant;
  const { proof } = await prover.disprove(build);
  if (!proof) return undefined;
  const shared = { severity: 'error', input: inputOf(proof) } as const;
  const subtask = audited.subtasks.at(-1)!;
  if (!(await passes(audited, original.build, proof.data))) {
    const message = `${original.program.name} passes every test, but is wrong: \`stress\` shows how. Correct it, and add the input as a test.`;
    return { ...shared, kind: 'unexpected-verdict', message };
  }
  return {
    ...shared,
    kind: 'mutant-survives',
    message: `${title} passes every test, but ${describeProof(proof)}. Add such a test.`,
    mend: (additions) =>
      additions.cover(subtask, `stops-mutant-line-${line}`, (data) => stops(audited, build, data), proof.data),
  };
}

export async function checkMutants(
  audited: Audited,
  prover: Prover,
  judged: readonly SolutionRuns[],
  count: number,
): Promise<{ findings: Finding[]; tally?: MutantTally }> {
  if (count === 0) return { findings: [] };
  const { runner } = audited;
  const originals = originalsAmong(audited, judged);
  if (originals.length === 0)
    return { findings: [notChecked('No mutants: they need a single-file solution that passes. Give --accepted.')] };

  const mutants = await buildMutants(runner, originals, count);
  const isAlive = await Promise.all(mutants.map((mutant, index) => survives(audited, mutant, index / mutants.length)));
  const survivors = mutants.filter((_, index) => isAlive[index]);
  const findings: Finding[] = [];
  for (const mutant of survivors) {
    const finding = await proveWrong(audited, prover, mutant);
    if (finding) findings.push(finding);
  }
  const tally = {
    of: originals.map(({ program }) => program.name),
    tried: mutants.length,
    killed: mutants.length - survivors.length,
    provedWrong: findings.length,
    noDifferenceFound: survivors.length - findings.length,
  };
  if (survivors.length > 0 && !prover.hasInputs) {
    const which = counted(survivors.length, 'surviving mutant');
    findings.push(notChecked(`${which} could not be stressed, as the package makes no inputs. Give --generator.`));
  }
  // A fault of the original is found through each of its mutants.
  return { tally, findings: [...new Map(findings.map((finding) => [finding.message, finding])).values()] };
}
