/** Puts each solution into the ICPC folder that means the same as its Polygon tag. */
import { posix } from 'node:path';
import { asYaml } from '../icpc/writing.js';
import type { Draft } from './draft.js';
import { isPypy, isPython2 } from './languages.js';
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
/** For the folders that the format does not define. */
const PERMITTED = new Map([
  ['slow_or_accepted', ['AC', 'TLE']],
  ['wrong_answer_or_partial', ['AC', 'WA']],
  ['rejected_or_partial', ['AC', 'WA', 'TLE', 'RTE']],
]);

/** Returns the paths of those that are for PyPy. */
export function addSubmissions(
  source: PolygonSource,
  problem: PolygonProblem,
  draft: Draft,
  isPartial: boolean,
): Set<string> {
  const forPypy = new Set<string>();
  const rules: Record<string, object> = {};
  for (const solution of problem.solutions) {
    const { path, tag } = solution;
    const usual = FOLDERS.get(tag);
    if (usual === undefined || !source.has(path)) {
      const why = usual === undefined ? (UNJUDGED.get(tag) ?? `its tag ${tag} is unknown`) : 'the file is missing';
      source.notes.add(`${path} is not judged: ${why}.`);
      continue;
    }
    const folder = (isPartial && PARTIAL_FOLDERS.get(usual)) || usual;
    const name = `${folder}/${draft.copy(`submissions/${folder}`, path, source.read(path))}`;
    if (isPypy(solution)) forPypy.add(`submissions/${name}`);
    if (PERMITTED.has(folder)) rules[folder] = { permitted: PERMITTED.get(folder), use_for_time_limit: false };
    const own = {
      ...(tag === 'main' && { model_solution: true }),
      ...(isPython2(solution) && { language: 'python2' }),
    };
    if (Object.keys(own).length > 0) rules[name] = own;
  }
  if (Object.keys(rules).length > 0) draft.add('submissions/submissions.yaml', asYaml(rules));
  for (const path of problem.graders) draft.add(`include/cpp/${posix.basename(path)}`, source.read(path));
  return forPypy;
}
