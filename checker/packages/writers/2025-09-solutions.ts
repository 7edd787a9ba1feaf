/** submissions/ in the version 2025-09, whose submissions.yaml can say more than a folder's name. */
import { isDeepStrictEqual } from 'node:util';
import type { DescribedSolution, ExpectedByGroup, PackageDescription } from '../description/description.js';
import { yamlFile, type PackageFile } from '../description/files.js';
import { folderFor, mustFail, mustPass, overall, union, USUAL_RULES, type Permitted } from '../description/verdicts.js';
import { stated } from './parts.js';
import {
  fileSolutions,
  filingFor,
  solutionFiles,
  unknownFolder,
  type FiledSolution,
  type Filing,
} from './solutions.js';
import type { Omissions } from './writer.js';

/** The format runs on past the first failure, where any solution may also crash or time out. */
const LATER_VERDICTS: Permitted = ['AC', 'TLE', 'RTE'];

function filingOf({ expected }: DescribedSolution): Filing {
  if (expected.kind === 'by-test') {
    if (expected.rule) return { folder: expected.folder };
    return expected.observed?.failures.length ? { folder: 'rejected' } : unknownFolder(expected);
  }
  const verdicts = overall(Object.values(expected.verdicts));
  if (expected.mayWait && verdicts.includes('TLE'))
    return { reason: 'it may time out by waiting for the judge, which this format counts as a judge error' };
  if (verdicts.length === 1 || !mustFail(verdicts)) return filingFor(verdicts);
  return { folder: verdicts.includes('WA') ? 'rejected' : 'brute_force' };
}

/** The time limit is the problem's own, so failing solutions must not be used to derive it. */
const ruleForEnding = (verdicts: Permitted, isRequired: boolean): object => ({
  permitted: mustPass(verdicts) ? verdicts : union([verdicts, LATER_VERDICTS]),
  ...(isRequired && { required: verdicts }),
  use_for_time_limit: false,
});

/** Only an entry under the folder's own name can widen what the folder permits. */
function folderEntry({ expected, folder }: FiledSolution): object | undefined {
  if (expected.kind === 'by-group') {
    const verdicts = overall(Object.values(expected.verdicts));
    return mustPass(verdicts) || folderFor(verdicts) === undefined ? undefined : ruleForEnding(verdicts, true);
  }
  const { rule } = expected;
  if (!rule || isDeepStrictEqual(rule, USUAL_RULES.get(folder))) return undefined;
  return rule.required ? rule : { ...rule, use_for_time_limit: false };
}

function groupRules({ groups }: PackageDescription, { verdicts }: ExpectedByGroup): object {
  if (Object.values(verdicts).every(mustPass)) return {};
  const rules = groups.flatMap(({ name, hasLostTests }): [string, object][] => {
    const own = verdicts[name];
    return own ? [[name, ruleForEnding(own, mustFail(own) && !hasLostTests)]] : [];
  });
  return { use_for_time_limit: false, ...Object.fromEntries(rules) };
}

export function submissions2025(description: PackageDescription, omissions: Omissions): PackageFile[] {
  const solutions = fileSolutions(description, omissions, filingOf);
  const entries = solutions.flatMap((solution): [string, object][] => {
    const { expected, isModel, language, folder, path } = solution;
    const own = {
      ...stated({ model_solution: isModel || undefined, language }),
      ...(expected.kind === 'by-group' && groupRules(description, expected)),
    };
    return [
      [folder, folderEntry(solution) ?? {}],
      [path, own],
    ];
  });
  const said = entries.filter(([, entry]) => Object.keys(entry).length > 0);
  const rules = said.length > 0 ? [yamlFile('submissions/submissions.yaml', Object.fromEntries(said))] : [];
  return [...solutionFiles(solutions), ...rules];
}
