/**
 * How DOMjudge reads the legacy keys. No key is inherited. accept_score is the score of a whole group, unless the validator
 * gives scores. A rejected solution keeps its points.
 */
import type { TestVerdict } from '../../judging/package.js';
import { followsDomjudge } from './domjudge.js';
import type { PackageFolder } from './folder.js';
import { AGGREGATES, gradedParts, marksOf, scoresByPath, type TestMark } from './graders.js';
import type { Scoring } from './scoring.js';
import { testsOf, groupsUnder, isGroup, type Group } from './test-data.js';

const isKnownFlag = (flag: string): boolean => AGGREGATES.has(flag) || flag === 'ignore_sample';

/** Only a folder with a settings file is a group, and a group with groups in it does not count its own tests. */
function asDomjudgeSees(group: Group): Group {
  const { own } = group.file!;
  const groups = group.items.filter(isGroup).filter(({ file }) => file);
  return {
    ...group,
    settings: { ...own, grader_flags: own.grader_flags?.filter(isKnownFlag) },
    items: groups.length > 0 ? groups.map(asDomjudgeSees) : group.items.filter((item) => !isGroup(item)),
  };
}

/** Requires: data/ has a settings file. */
export function domjudgeScoring(folder: PackageFolder, sign: string, data: Group): Scoring {
  folder.notes.add(`accept_score is the score of a whole group, not of each test. ${followsDomjudge(sign)}`);
  for (const { name, own } of [data, ...groupsUnder(data)].flatMap(({ file }) => file ?? [])) {
    const flags = own.grader_flags?.filter((flag) => !isKnownFlag(flag)) ?? [];
    for (const word of [...flags, ...(own.reject_score === undefined ? [] : ['reject_score'])])
      folder.notes.add(`${name}: ${word} is ignored because DOMjudge ignores it.`);
  }
  const seen = asDomjudgeSees(data);
  const counted = new Set(testsOf(seen));
  const lost = testsOf(data).find((one) => !counted.has(one) && one.name.startsWith('secret/'));
  if (lost)
    folder.obstacles.add(
      `DOMjudge would not score the test ${lost.name}: each folder needs a testdata.yaml, and must hold either tests or folders, not both`,
    );

  const worthOf = ({ file }: Group): number => file!.own.accept_score ?? 0;
  const mostOf = ({ file }: Group): number => [file!.own.accept_score, file!.own.range?.[1]].find(Number.isFinite) ?? 0;
  const best = marksOf(seen, () => ({ isAccepted: true }), mostOf);
  const parts = gradedParts(data, ({ name }) => best.get(name)?.score ?? 0);
  return {
    parts,
    best: best.get(data.name)?.score,
    scoreOf: (_, { score }) => score,
    scoreOfRejected: ({ score }) => score,
    grade(results) {
      const markOf = (result?: TestVerdict): TestMark | undefined =>
        result && { isAccepted: result.verdict === 'AC', score: result.score };
      const marks = marksOf(seen, ({ name }) => markOf(results.get(name)), worthOf);
      const total = marks.get(data.name)?.score ?? 0;
      return { isAccepted: total > 0, total, byPath: scoresByPath(data, (path) => marks.get(path)?.score ?? 0) };
    },
  };
}
