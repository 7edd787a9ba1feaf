/** submissions/. Where a folder would mean something else in the target, the solution is run to find its place. */
import { programsIn } from '../../icpc/programs.js';
import { RULES_FILE } from '../../icpc/submission-rules.js';
import { buildContestants } from '../../../judging/judge/contestants.js';
import { runTests, type Policy } from '../../../judging/judge/run-tests.js';
import { subtasksUpTo, type Package, type TestVerdict } from '../../../judging/package.js';
import type { Runner } from '../../../programs/runner.js';
import { yamlFile, type ExportedFile, type Layout } from '../contents.js';
import type { Place } from '../parts.js';
import { folderOfVerdict, VERDICTS } from '../permitted-verdicts.js';
import { programFiles } from './programs.js';
import { copiesOf, type Conversion } from './source.js';

/** In the legacy version, each of these permits the failures of those before it. */
const FAILING = ['wrong_answer', 'time_limit_exceeded', 'run_time_error'];
const STANDARD = ['accepted', ...FAILING];

/** Up to the first failure of each group, or of each folder where there are no points. */
async function resultsOf(runner: Runner, problem: Package, name: string): Promise<TestVerdict[] | undefined> {
  const { solutions, limits, subtasks } = problem.manifest;
  const own = solutions.filter(({ program }) => program.name === name);
  const [contestant] = (await buildContestants(runner, own, { skipUnbuildable: true })).contestants;
  if (!contestant || !('build' in contestant)) return undefined;
  const hasEnded = (subtask: string, { verdict, subtask: failed }: TestVerdict): boolean =>
    verdict !== 'AC' && failed === subtask && !subtasks.find((one) => one.name === subtask)!.isPartial;
  const policy: Policy = {
    runsAhead: false,
    allow: (test, earlier) =>
      earlier.some(({ result }) => hasEnded(test.subtask, result)) ? 'skip' : limits.timeSeconds,
  };
  return runTests(runner, problem, contestant.build, {
    tests: await problem.tests.list(subtasksUpTo(problem)),
    limits,
    policy,
    onStart: () => runner.onProgress({ activity: `Running ${name}, to find its folder` }),
  });
}

function placeBy(
  { target, isScored }: Conversion,
  problem: Package,
  results: readonly TestVerdict[],
): Place | undefined {
  const failures = results.filter(({ verdict }) => verdict !== 'AC').map(({ verdict }) => folderOfVerdict(verdict));
  if (failures.length === 0 || failures.includes(undefined)) return undefined;
  if (isScored && (problem.tests.grade(results)?.total ?? 0) > 0) return { folder: 'partially_accepted' };
  return { folder: target === 'domjudge' ? failures[0]! : FAILING.findLast((folder) => failures.includes(folder))! };
}

/** Whether the folder's name may mean something else in the target format. */
function isInDoubt({ target, isScored, metadata, rules }: Conversion, category: string): boolean {
  if (category === 'accepted') return false;
  if (!STANDARD.includes(category)) return true;
  if (target === '2025-09') return false;
  const mayFailOtherwise = metadata.isLegacy ? category !== 'wrong_answer' : Object.keys(rules).length > 0;
  return isScored || mayFailOtherwise || metadata.domjudgeSign !== undefined;
}

/** What the legacy version and DOMjudge permit beyond the folder's own verdict. */
function widerRules({ metadata }: Conversion, files: readonly ExportedFile[]): ExportedFile[] {
  const isFirstFailure = metadata.domjudgeSign !== undefined;
  const rules = Object.entries({
    ...(isFirstFailure && { wrong_answer: { permitted: VERDICTS, required: ['WA'] } }),
    time_limit_exceeded: { permitted: isFirstFailure ? VERDICTS : ['AC', 'WA', 'TLE'], required: ['TLE'] },
    run_time_error: { permitted: VERDICTS, required: ['RTE'] },
  }).filter(([folder]) => files.some(({ path }) => path.startsWith(`submissions/${folder}/`)));
  return rules.length === 0 ? [] : [yamlFile(RULES_FILE, Object.fromEntries(rules))];
}

export async function submissionFiles(
  conversion: Conversion,
  runner: Runner,
  forJudging: () => Promise<Package>,
): Promise<Pick<Layout, 'files' | 'leftOut'> & { count: number }> {
  const { folder, target, metadata, notes } = conversion;
  const paths = programsIn(folder, 'submissions').flatMap((category) => programsIn(folder, category));
  if (conversion.isSameFormat || (target === '2025-09' && !metadata.isLegacy))
    return { files: copiesOf(conversion, 'submissions'), leftOut: [], count: paths.length };
  if (folder.has(RULES_FILE)) notes.add(`${RULES_FILE} is left out: in this format, a folder says what is expected.`);

  const placeOf = async (name: string, category: string): Promise<Place> => {
    if (!isInDoubt(conversion, category)) return { folder: category };
    const problem = await forJudging();
    const results = await resultsOf(runner, problem, name);
    const found = results && placeBy(conversion, problem, results);
    if (found) return target === '2025-09' ? { folder: 'rejected' } : found;
    if (STANDARD.includes(category)) return { folder: category };
    return {
      reason: `the format has no folder ${category}, and ${results ? 'it fails no test' : 'it cannot be run here'}`,
    };
  };
  const files: ExportedFile[] = [];
  const leftOut: Layout['leftOut'][number][] = [];
  const taken = new Set(paths);
  for (const path of paths) {
    const name = path.slice('submissions/'.length);
    const [category, own] = name.split('/') as [string, string];
    const place = await placeOf(name, category);
    const to = 'folder' in place ? `submissions/${place.folder}/${own}` : path;
    if ('reason' in place) leftOut.push({ solution: name, reason: place.reason });
    else if (to !== path && taken.has(to))
      leftOut.push({ solution: name, reason: `it belongs at ${to}, but another submission is already there` });
    else {
      if (to !== path) notes.add(`${name} is moved to ${place.folder} because of its results on the tests.`);
      taken.add(to);
      files.push(...programFiles(conversion, path, to));
    }
  }
  const rules = target === '2025-09' ? widerRules(conversion, files) : [];
  return { files: [...files, ...rules], leftOut, count: paths.length - leftOut.length };
}
