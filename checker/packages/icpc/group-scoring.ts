/** Scoring since 2023-07: each group has a maximum score, and a way to combine the scores inside it. */
import { HelperFault } from '../../judging/judge/helper.js';
import type { PackageFolder } from './folder.js';
import { flattened, groupTree, type ScoredGroup } from './group-tree.js';
import { least, partOf, passes, sum, topGroup, type VerdictsByTest, type ScoreFiles, type Scoring } from './scoring.js';
import { testsOf, type StoredTest, type Group } from './test-data.js';

function testScore({ aggregation, testMax: most }: ScoredGroup, { score, multiplier }: ScoreFiles): number {
  const fault = (what: string): HelperFault => new HelperFault(`the output validator wrote ${what}`);
  if (score !== undefined && multiplier !== undefined) throw fault('both score.txt and score_multiplier.txt');
  if (aggregation === 'pass-fail' && (score ?? multiplier) !== undefined)
    throw fault('a score in a pass-fail group. For partial scores, give the group "score_aggregation: min"');
  if (score === undefined && most === Infinity) throw fault('no score.txt, which an unbounded group needs');
  const earned = score ?? most * (multiplier ?? 1);
  if (earned < 0 || earned > most * (1 + 1e-9)) throw fault(`a score of ${earned}, outside 0 to ${most}`);
  return earned;
}

/** The tests that a group's require_pass stands for. */
function requiredBy(
  folder: PackageFolder,
  data: Group,
  all: readonly ScoredGroup[],
  scored: ScoredGroup,
): StoredTest[] {
  const { group, requirePass } = scored;
  const order = testsOf(data);
  return requirePass.flatMap((name) => {
    if (name === 'sample') return data.items.filter((item) => item.name === name).flatMap(testsOf);
    const named = all.find((one) => [name, `secret/${name}`].includes(one.group.name));
    // The draft let a single test be named too.
    const required = named?.group ?? order.find((test) => test.name === name);
    if (!required) {
      folder.obstacles.add(`require_pass names ${name}, which is not a group`);
      return [];
    }
    if (order.indexOf(testsOf(required).at(-1)!) >= order.indexOf(testsOf(group)[0]!))
      folder.obstacles.add(`require_pass of data/${group.name} names ${name}, which does not come before it`);
    else if (named && named.aggregation !== 'pass-fail')
      folder.notes.add(
        `require_pass of data/${group.name} names ${name}, so all its tests must pass. The format allows only a pass-fail group there.`,
      );
    return testsOf(required);
  });
}

/** The score of every group and test, by its path. */
function scoresOf(
  secret: ScoredGroup,
  required: ReadonlyMap<ScoredGroup, readonly StoredTest[]>,
  results: VerdictsByTest,
): Map<string, number> {
  const scores = new Map<string, number>();
  // The tests of groups whose require_pass is not met. The format does not run them, so they always count as failed.
  const barred = new Set<StoredTest>();
  const isPassed = (test: StoredTest): boolean => !barred.has(test) && results.get(test.name)?.verdict === 'AC';
  const record = (name: string, score: number): number => {
    // Sums are made of the exact values, or thirds would not add up to a whole.
    scores.set(name, Number(score.toPrecision(12)));
    return score;
  };

  const scoreOf = (scored: ScoredGroup): number => {
    const { group, inner, tests, aggregation, maxScore } = scored;
    const needed = required.get(scored)!;
    if (!passes(needed, results) || needed.some((test) => barred.has(test)))
      for (const test of testsOf(group)) barred.add(test);
    const earned = [
      ...inner.map(scoreOf),
      ...tests.map((test) => record(test.name, isPassed(test) ? (results.get(test.name)!.score ?? 0) : 0)),
    ];
    if (aggregation === 'pass-fail') return record(group.name, testsOf(group).every(isPassed) ? maxScore : 0);
    return record(group.name, (aggregation === 'sum' ? sum : least)(earned));
  };
  scoreOf(secret);
  return scores;
}

export function groupScoring(folder: PackageFolder, data: Group, secretGroup: Group): Scoring {
  const secret = groupTree(folder, secretGroup);
  const all = flattened(secret);
  const required = new Map(all.map((scored) => [scored, requiredBy(folder, data, all, scored)]));
  const groupOfTest = new Map(all.flatMap((scored) => scored.tests.map((test) => [test, scored])));
  const sample = topGroup(data, 'sample');
  const parts = [
    ...(sample ? [partOf(sample, 0)] : []),
    ...(secret.inner.length > 0 ? secret.inner : [secret]).map(({ group, maxScore, aggregation, inner }) =>
      partOf(group, Number.isFinite(maxScore) ? maxScore : 0, aggregation === 'sum' || inner.length > 0),
    ),
  ];

  return {
    parts,
    best: Number.isFinite(secret.maxScore) ? secret.maxScore : undefined,
    scoreOf: (test, files) => (groupOfTest.has(test) ? testScore(groupOfTest.get(test)!, files) : undefined),
    grade(results) {
      const byPath = scoresOf(secret, required, results);
      const total = byPath.get(secretGroup.name)!;
      return { total, byPath, isAccepted: total > 0 };
    },
  };
}
