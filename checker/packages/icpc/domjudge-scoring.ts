/**
 * How DOMjudge reads the legacy keys. No key is inherited. accept_score is the score of a whole group, unless the validator
 * gives scores. A rejected solution keeps its points.
 */
import { followsDomjudge } from './domjudge.js';
import type { PackageFolder } from './folder.js';
import { aggregate, AGGREGATES, gradedParts, hasFlag, marksUntilBreak, scoresByPath, type Mark } from './graders.js';
import type { Scoring } from './scoring.js';
import { testsOf, groupsUnder, isGroup, type StoredTest, type Group } from './test-data.js';

type TestMark = Pick<Mark, 'isAccepted'> & Partial<Mark>;

/** Only a folder with a settings file is a group, and a group with groups in it does not count its own tests. */
function countedIn({ items, file }: Group): (StoredTest | Group)[] {
  const groups = items.filter(isGroup).filter((group) => group.file);
  if (groups.length === 0) return items.filter((item) => !isGroup(item));
  return groups.filter(({ name }) => name !== 'sample' || !hasFlag(file!.own, 'ignore_sample'));
}

const countedTests = (item: StoredTest | Group): StoredTest[] =>
  isGroup(item) ? countedIn(item).flatMap(countedTests) : [item];

/** The marks of the groups that count, by name. A group that was not run has none. */
function marksOf(
  data: Group,
  ofTest: (one: StoredTest) => TestMark | undefined,
  worthOf: (group: Group) => number,
): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const markOf = (item: StoredTest | Group): TestMark | undefined => {
    if (!isGroup(item)) return ofTest(item);
    const { own } = item.file!;
    const inner = marksUntilBreak(own, countedIn(item), markOf);
    if (inner.length === 0) return undefined;
    const isAccepted = inner.every((mark) => mark.isAccepted);
    const scores = inner.flatMap(({ score }) => score ?? []);
    marks.set(item.name, {
      isAccepted,
      score: scores.length > 0 ? aggregate(own, scores) : isAccepted ? worthOf(item) : 0,
    });
    return marks.get(item.name);
  };
  markOf(data);
  return marks;
}

/** Requires: data/ has a settings file. */
export function domjudgeScoring(folder: PackageFolder, sign: string, data: Group): Scoring {
  folder.notes.add(`accept_score is the score of a whole group, not of each test. ${followsDomjudge(sign)}`);
  for (const { name, own } of [data, ...groupsUnder(data)].flatMap(({ file }) => file ?? [])) {
    const flags = own.graderFlags?.filter((flag) => !AGGREGATES.has(flag) && flag !== 'ignore_sample') ?? [];
    for (const word of [...flags, ...(own.rejectScore === undefined ? [] : ['reject_score'])])
      folder.notes.add(`${name}: ${word} is ignored because DOMjudge ignores it.`);
  }
  const counted = new Set(countedTests(data));
  const lost = testsOf(data).find((one) => !counted.has(one) && one.name.startsWith('secret/'));
  if (lost)
    folder.obstacles.add(
      `DOMjudge would not score the test ${lost.name}: each folder needs a testdata.yaml, and must hold either tests or folders, not both`,
    );

  const worthOf = ({ file }: Group): number => file!.own.acceptScore ?? 0;
  const mostOf = ({ file }: Group): number => [file!.own.acceptScore, file!.own.range?.[1]].find(Number.isFinite) ?? 0;
  const best = marksOf(data, () => ({ isAccepted: true }), mostOf);
  const parts = gradedParts(data, ({ name }) => best.get(name)?.score ?? 0);
  return {
    parts,
    best: best.get(data.name)?.score,
    scoreOf: (_, { score }) => score,
    scoreOfRejected: ({ score }) => score,
    grade(results) {
      const ofTest = ({ name }: StoredTest): TestMark | undefined => {
        const result = results.get(name);
        return result && { isAccepted: result.verdict === 'AC', score: result.score };
      };
      const marks = marksOf(data, ofTest, worthOf);
      const total = marks.get(data.name)?.score ?? 0;
      return {
        isAccepted: total > 0,
        total,
        byPath: scoresByPath(data, (path) => marks.get(path)?.score ?? 0),
        bySubtask: new Map(parts.map(({ name, path }) => [name, marks.get(path)?.score ?? 0])),
      };
    },
  };
}
