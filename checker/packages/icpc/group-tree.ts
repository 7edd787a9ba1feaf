/** The groups of data/secret since 2023-07, with the points that each can give. */
import { listInWords } from '../../../problem/text.js';
import type { PackageFolder } from './folder.js';
import { least, SCORE_TOLERANCE, sum } from './scoring.js';
import type { GroupScoring } from './settings.js';
import { groupsUnder, isGroup, testsOf, type StoredTest, type Group } from './test-data.js';

export interface ScoredGroup extends Required<GroupScoring> {
  readonly group: Group;
  readonly inner: readonly ScoredGroup[];
  /** Its tests that are in no inner group. */
  readonly tests: readonly StoredTest[];
  /** The most that one of those can earn. */
  readonly testMax: number;
}

export const flattened = (scored: ScoredGroup): ScoredGroup[] => [scored, ...scored.inner.flatMap(flattened)];

const scoringOf = (group: Group): GroupScoring => group.file?.scoring ?? {};
const saysScoring = (group: Group): boolean => Object.keys(scoringOf(group)).length > 0;

/** Folders may be there only to keep tests in order. If one of them has a scoring key, they are all groups. */
function groupsIn(group: Group): Group[] {
  return groupsUnder(group).some(saysScoring) ? group.items.filter(isGroup) : [];
}

/** In data/secret itself, any settings file makes a group, and then all tests must be in one. */
function groupsInSecret(folder: PackageFolder, secret: Group): Group[] {
  const folders = secret.items.filter(isGroup);
  const groups = folders.filter((group) => group.file ?? groupsIn(group).length > 0);
  if (groups.length === 0) return [];
  for (const { name } of folders.filter((one) => !groups.includes(one)))
    folder.obstacles.add(`data/${name} has no test_group.yaml. It needs one because the folders beside it are groups`);
  const ungrouped = secret.items.filter((item) => !isGroup(item)).map(({ name }) => `data/${name}.in`);
  if (ungrouped.length > 0)
    folder.obstacles.add(
      `data/secret has groups, so ${listInWords(ungrouped, 3)} must be in a group too. \`grundy validate\` tells which groups a file fits`,
    );
  return groups;
}

/** The maximum score of each of the group's own tests, and of each inner group that has no max_score. */
function shareIn(
  folder: PackageFolder,
  { maxScore, aggregation }: Required<GroupScoring>,
  groups: readonly Group[],
  testCount: number,
): number {
  if (maxScore === Infinity || aggregation === 'min') return maxScore;
  const open = groups.filter((group) => scoringOf(group).maxScore === undefined);
  const left = maxScore - sum(groups.map((group) => scoringOf(group).maxScore ?? 0));
  if (open.length > 0 && aggregation === 'sum') {
    if (left > 0) folder.notes.add(`The groups with no max_score share the ${left} points left.`);
    else if (maxScore > 0)
      folder.obstacles.add(`data/${open[0]!.name} has no max_score, and no points are left for it`);
  }
  return Math.max(0, left) / Math.max(1, open.length + testCount);
}

function checkPoints(
  folder: PackageFolder,
  { group, aggregation, maxScore, inner, tests, testMax }: ScoredGroup,
): void {
  const path = `data/${group.name}`;
  if (aggregation === 'pass-fail') {
    if (maxScore === Infinity) folder.obstacles.add(`${path} is pass-fail, and so needs a max_score`);
    for (const one of inner.filter((other) => other.aggregation !== 'pass-fail'))
      folder.obstacles.add(`${path} is pass-fail, and so data/${one.group.name} must be pass-fail too`);
  }
  if (aggregation === 'pass-fail' || maxScore === Infinity || inner.length === 0) return;
  const most = (aggregation === 'sum' ? sum : least)([
    ...inner.map((one) => one.maxScore),
    ...tests.map(() => testMax),
  ]);
  const points = `${most === Infinity ? 'any number of' : Number(most.toPrecision(12))} points, and the max_score of ${path} is ${maxScore}`;
  if (most > maxScore + SCORE_TOLERANCE) folder.obstacles.add(`its groups can give ${points}`);
  if (most < maxScore - SCORE_TOLERANCE) folder.notes.add(`The groups can give only ${points}.`);
}

function scoredGroup(
  folder: PackageFolder,
  group: Group,
  usual: Omit<Required<GroupScoring>, 'requirePass'>,
  groups = groupsIn(group),
): ScoredGroup {
  const rules = { ...usual, requirePass: [], ...scoringOf(group) };
  const tests = group.items.filter((item) => !groups.some((one) => one === item)).flatMap(testsOf);
  const share = shareIn(folder, rules, groups, tests.length);
  const inner = groups.map((one) => scoredGroup(folder, one, { maxScore: share, aggregation: 'pass-fail' }));
  const scored = { ...rules, group, inner, tests, testMax: rules.aggregation === 'sum' ? share : rules.maxScore };
  checkPoints(folder, scored);
  return scored;
}

export function groupTree(folder: PackageFolder, secret: Group): ScoredGroup {
  const tree = scoredGroup(folder, secret, { maxScore: 100, aggregation: 'sum' }, groupsInSecret(folder, secret));
  const nested = tree.inner.flatMap(({ inner }) => inner.map(({ group }) => `data/${group.name}`));
  if (nested.length > 0)
    folder.notes.add(
      `Groups within groups (${listInWords(nested, 3)}) are scored as in the 2023-07 draft. The version 2025-09 forbids them.`,
    );
  return tree;
}
