/** Gives each solution the folder and the rule that mean the same as its Polygon tag. */
import type { DescribedSolution } from '../description/description.js';
import { FORMAT_VERDICTS, USUAL_RULES, type TestRule } from '../description/verdicts.js';
import { DraftFolder } from './draft.js';
import { isPython2 } from './languages.js';
import type { PolygonProblem } from './problem.js';
import type { PolygonSource } from './source.js';

const FOLDERS = new Map([
  ['main', 'accepted'],
  ['accepted', 'accepted'],
  ['wrong-answer', 'wrong_answer'],
  ['presentation-error', 'wrong_answer'],
  ['time-limit-exceeded', 'time_limit_exceeded'],
  ['time-limit-exceeded-or-accepted', 'slow_or_accepted'],
  ['time-limit-exceeded-or-memory-limit-exceeded', 'brute_force'],
  ['memory-limit-exceeded', 'run_time_error'],
  ['runtime-error', 'run_time_error'],
  ['rejected', 'rejected'],
]);
const UNJUDGED = new Map([
  ['do-not-run', 'its tag is do-not-run'],
  ['failed', 'its tag is "failed", which means that the checker should fail on it'],
]);
/** Where some tests earn a part of their points, a wrong solution may pass them all. */
const PARTIAL_FOLDERS = new Map([
  ['wrong_answer', 'wrong_answer_or_partial'],
  ['rejected', 'rejected_or_partial'],
]);
const RULES = new Map<string, TestRule>([
  ...USUAL_RULES,
  ['slow_or_accepted', { permitted: ['AC', 'TLE'] }],
  ['wrong_answer_or_partial', { permitted: ['AC', 'WA'] }],
  ['rejected_or_partial', { permitted: FORMAT_VERDICTS }],
]);

export function describeSolutions(
  source: PolygonSource,
  problem: PolygonProblem,
  isPartial: boolean,
): DescribedSolution[] {
  const drafts = new Map([...RULES.keys()].map((folder) => [folder, new DraftFolder()]));
  const solutions = new Map<string, DescribedSolution>();
  for (const solution of problem.solutions) {
    const { path, tag } = solution;
    const usual = FOLDERS.get(tag);
    if (usual === undefined || !source.has(path)) {
      const why = usual === undefined ? (UNJUDGED.get(tag) ?? `its tag ${tag} is unknown`) : 'the file is missing';
      source.notes.add(`${path} is not judged: ${why}.`);
      continue;
    }
    const folder = (isPartial && PARTIAL_FOLDERS.get(usual)) || usual;
    const file = drafts.get(folder)!.copy(path, source.read(path));
    // Two solutions with the same name and text are one.
    const name = `${folder}/${file.path}`;
    solutions.set(name, {
      name,
      files: [file],
      expected: { kind: 'by-test', folder, rule: RULES.get(folder) },
      isModel: tag === 'main' || solutions.get(name)?.isModel,
      language: isPython2(solution) ? 'python2' : undefined,
    });
  }
  return [...solutions.values()];
}
