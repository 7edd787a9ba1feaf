/** Scoring since 2023-07: groups with a most that they give, and a way to add up their tests. */
import { listInWords } from '../../problem/text.js';
import { HelperFault } from '../judge/helper.js';
import type { PackageFolder } from './folder.js';
import {
  least,
  partOf,
  passes,
  SCORE_TOLERANCE,
  sum,
  topGroup,
  type VerdictsByTest,
  type Part,
  type ScoreFiles,
  type Scoring,
} from './scoring.js';
import type { GroupScoring } from './settings.js';
import { testsOf, groupsUnder, isGroup, type Group } from './test-data.js';

type ScoredPart = Part & Required<GroupScoring>;

function testScore({ aggregation, maxScore, tests }: ScoredPart, { score, multiplier }: ScoreFiles): number {
  const most = aggregation === 'sum' ? maxScore / tests.length : maxScore;
  const fault = (what: string): HelperFault => new HelperFault(`the output validator wrote ${what}`);
  if (score !== undefined && multiplier !== undefined) throw fault('both score.txt and score_multiplier.txt');
  if (aggregation === 'pass-fail' && (score ?? multiplier) !== undefined) throw fault('a score in a pass-fail group');
  if (score === undefined && most === Infinity) throw fault('no score.txt, which an unbounded group needs');
  const earned = score ?? most * (multiplier ?? 1);
  if (earned < 0 || earned > most * (1 + 1e-9)) throw fault(`a score of ${earned}, outside 0 to ${most}`);
  return earned;
}

const scoringOf = (group: Group): GroupScoring => group.file?.scoring ?? {};

function checkPoints(folder: PackageFolder, scored: readonly ScoredPart[], whole: Required<GroupScoring>): void {
  for (const { path, aggregation, maxScore } of scored) {
    if (aggregation === 'pass-fail' && maxScore === Infinity)
      folder.obstacles.add(`data/${path} is pass-fail, and so needs a max_score`);
    if (whole.aggregation === 'pass-fail' && aggregation !== 'pass-fail')
      folder.obstacles.add(`data/secret is pass-fail, and so data/${path} must be pass-fail too`);
  }
  if (whole.aggregation === 'pass-fail' || whole.maxScore === Infinity) return;
  const most = (whole.aggregation === 'sum' ? sum : least)(scored.map(({ maxScore }) => maxScore));
  const points = `${most === Infinity ? 'any number of' : Number(most.toPrecision(12))} points, and the max_score of data/secret is ${whole.maxScore}`;
  if (most > whole.maxScore + SCORE_TOLERANCE) folder.obstacles.add(`its groups can give ${points}`);
  if (most < whole.maxScore - SCORE_TOLERANCE) folder.notes.add(`The groups can give only ${points}.`);
}

function scoredParts(folder: PackageFolder, secret: Group, whole: Required<GroupScoring>): ScoredPart[] {
  const scored = (group: Group, rules: Required<GroupScoring>): ScoredPart => ({
    ...partOf(group, Number.isFinite(rules.maxScore) ? rules.maxScore : 0, rules.aggregation === 'sum'),
    ...rules,
  });
  const groups = secret.items.filter(isGroup).filter((group) => group.file);
  for (const { name } of groupsUnder(secret).filter(
    (one) => !groups.includes(one) && Object.keys(scoringOf(one)).length > 0,
  ))
    folder.obstacles.add(`scoring below the first level of groups is not supported (data/${name})`);
  if (groups.length === 0) return [scored(secret, whole)];
  const outside = secret.items.filter((item) => !groups.some((group) => group === item));
  for (const { name } of outside.filter(isGroup))
    folder.obstacles.add(
      `data/${name} has no test_group.yaml, which it needs to be a group like the folders beside it`,
    );
  const loose = outside.filter((item) => !isGroup(item)).map(({ name }) => `data/${name}.in`);
  if (loose.length > 0)
    folder.obstacles.add(`data/secret has groups, so ${listInWords(loose, 3)} must be in a group too`);

  const open = groups.filter((group) => scoringOf(group).maxScore === undefined);
  const left =
    whole.maxScore === Infinity
      ? Infinity
      : whole.maxScore - sum(groups.map((group) => scoringOf(group).maxScore ?? 0));
  if (open.length > 0 && left <= 0)
    folder.obstacles.add(`data/${open[0]!.name} has no max_score, and no points are left for it`);
  else if (open.length > 0 && left < Infinity)
    folder.notes.add(`The groups with no max_score share the ${left} points left.`);
  return groups.map((group) => {
    const {
      maxScore = Math.max(0, left) / open.length,
      aggregation = 'pass-fail',
      requirePass = [],
    } = scoringOf(group);
    return scored(group, { maxScore, aggregation, requirePass: [...whole.requirePass, ...requirePass] });
  });
}

export function groupScoring(folder: PackageFolder, data: Group, secret: Group): Scoring {
  const whole = { maxScore: 100, aggregation: 'sum' as const, requirePass: [], ...scoringOf(secret) };
  const scored = scoredParts(folder, secret, whole);
  checkPoints(folder, scored, whole);
  const sample = topGroup(data, 'sample');
  const parts = [...(sample ? [partOf(sample, 0)] : []), ...scored];
  const partAt = (name: string): Part | undefined => parts.find((part) => part.path === name || part.name === name);
  for (const part of scored) {
    for (const name of part.requirePass.filter((one) => one !== 'sample')) {
      const required = partAt(name);
      if (!required) folder.obstacles.add(`require_pass names ${name}, which is no group`);
      else if (parts.indexOf(required) >= parts.indexOf(part))
        folder.obstacles.add(`require_pass of data/${part.path} names ${name}, which does not come before it`);
    }
  }
  const partOfTest = new Map(scored.flatMap((part) => part.tests.map((one) => [one, part])));

  const gradeParts = (results: VerdictsByTest): Map<string, number> => {
    const failed = new Set(parts.filter(({ tests }) => !passes(tests, results)));
    const scores = new Map(parts.map(({ name }) => [name, 0]));
    for (const part of scored) {
      const earned = part.tests.map(({ name }) => results.get(name)?.score ?? 0);
      // A group that was not to be run has not passed either.
      if (part.requirePass.some((name) => failed.has(partAt(name)!))) failed.add(part);
      else scores.set(part.name, Number((part.aggregation === 'sum' ? sum(earned) : least(earned)).toPrecision(12)));
    }
    return scores;
  };

  return {
    parts,
    best: Number.isFinite(whole.maxScore) ? whole.maxScore : undefined,
    scoreOf: (test, files) => (partOfTest.has(test) ? testScore(partOfTest.get(test)!, files) : undefined),
    grade(results) {
      const bySubtask = gradeParts(results);
      const scores = scored.map(({ name }) => bySubtask.get(name)!);
      const isWhole = testsOf(secret).every(({ name }) => results.get(name)?.verdict === 'AC') && least(scores) > 0;
      const total = { sum: sum(scores), min: least(scores), 'pass-fail': isWhole ? whole.maxScore : 0 }[
        whole.aggregation
      ];
      return { total, bySubtask, isAccepted: total > 0 };
    },
  };
}
