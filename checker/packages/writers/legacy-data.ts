/** data/ in the legacy version. Keys are inherited one by one, so each folder sets all that must differ from the one above. */
import { posix } from 'node:path';
import {
  BeyondFormat,
  scoresBeyondFormat,
  type DescribedGroup,
  type DescribedTest,
  type PackageDescription,
} from '../description/description.js';
import { yamlFile, type PackageFile } from '../description/files.js';
import { flatName, NEWER_ENDINGS, outputArgsOf } from './legacy-core.js';
import { areAlike, hasSecretGroups, mostPoints, stated, TestPlacer } from './parts.js';
import type { Omissions } from './writer.js';

interface DataWriting {
  readonly placer: TestPlacer;
  readonly notes: Set<string>;
  /** The output validator's arguments are in problem.yaml already. */
  readonly areArgumentsShared: boolean;
}

const settings = (folder: string, keys: object): PackageFile =>
  yamlFile(posix.join('data', folder, 'testdata.yaml'), stated(keys));

/** The format has arguments only as one line of words, for a whole folder. `borrowed` tests come from other groups. */
function flagsOf(
  { notes, areArgumentsShared }: DataWriting,
  folder: string,
  tests: readonly DescribedTest[],
  borrowed: readonly DescribedTest[] = [],
): object {
  const outputArgs = areArgumentsShared ? [] : [...borrowed, ...tests].map(outputArgsOf);
  if (!areAlike(outputArgs))
    throw new BeyondFormat(`the tests of data/${folder} have different arguments for the output validator`);
  const byTest = tests.map(({ inputArgs = [] }) => inputArgs);
  const [first = []] = byTest;
  const isOneLine = areAlike(byTest) && Array.isArray(first) && !/\s/.test(first.join(''));
  if (!isOneLine)
    notes.add(
      `The input validators get no arguments in data/${folder}: the format has only one line of them for a folder.`,
    );
  return stated({
    input_validator_flags: (isOneLine && first.join(' ')) || undefined,
    output_validator_flags: outputArgs[0]?.join(' ') || undefined,
  });
}

function scoredGroup(writing: DataWriting, group: DescribedGroup, required: readonly DescribedGroup[]): PackageFile[] {
  const { name, tests, scoring: { points, aggregation } = { points: 0, aggregation: 'pass-fail' } } = group;
  const isShared = aggregation === 'sum';
  if (isShared && required.length > 0)
    throw new BeyondFormat(`data/${name} gives points for each test, and also has require_pass`);
  if (required.length > 0)
    writing.notes.add('The legacy format has no require_pass, so a group also holds the tests that it requires.');
  const keys = {
    on_reject: group.scoring && (isShared ? 'continue' : 'break'),
    accept_score: isShared ? points / tests.length : points,
    range: `0 ${points}`,
    grader_flags: `first_error${!group.scoring ? '' : isShared ? ' sum accept_if_any_accepted' : ' min'}`,
  };
  const placed = (from: DescribedGroup, prefix = ''): PackageFile[] =>
    from.tests.flatMap((test) => writing.placer.place(from.name, test, `${name}/${prefix}${flatName(test.name)}`));
  const borrowed = required.flatMap((other) => other.tests);
  return [
    settings(name, { ...keys, ...flagsOf(writing, name, tests, borrowed) }),
    ...placed(group),
    ...required.flatMap((other) => placed(other, `${flatName(other.name.replace(/^secret\//, ''))}-`)),
  ];
}

function scoredData(writing: DataWriting, groups: readonly DescribedGroup[]): PackageFile[] {
  const allNeedSample = groups.every(({ scoring }) => !scoring?.points || scoring.requires.includes('sample'));
  const requiredBy = ({ scoring }: DescribedGroup): DescribedGroup[] =>
    groups.filter(({ name }) => scoring?.requires.includes(name) && !(name === 'sample' && allNeedSample));
  const range = `0 ${mostPoints(groups)}`;
  const aboveGroups = { on_reject: 'continue', range, grader_flags: 'first_error accept_if_any_accepted' };
  return [
    settings('', allNeedSample ? { range } : { on_reject: 'continue', range, grader_flags: 'ignore_sample' }),
    ...(hasSecretGroups(groups) ? [settings('secret', aboveGroups)] : []),
    ...groups.flatMap((group) => scoredGroup(writing, group, requiredBy(group))),
  ];
}

function passFailData(writing: DataWriting, { name, tests }: DescribedGroup): PackageFile[] {
  const folderOf = (test: DescribedTest): string => posix.dirname(`${name}/${test.name}`);
  const folders = [...new Set(tests.map(folderOf))].map((folder) => {
    const own = tests.filter((test) => folderOf(test) === folder);
    return { folder, own, flags: flagsOf(writing, folder, own) };
  });
  return folders.flatMap(({ folder, own, flags }) => {
    const above = folders.filter((other) => folder.startsWith(`${other.folder}/`));
    const cleared = above.flatMap((other) => Object.keys(other.flags).map((key) => [key, ''] as const));
    const keys = { ...Object.fromEntries(cleared), ...flags };
    return [
      ...(Object.keys(keys).length > 0 ? [settings(folder, keys)] : []),
      ...own.flatMap((test) => writing.placer.place(name, test)),
    ];
  });
}

export function legacyData(
  description: PackageDescription,
  omissions: Omissions,
  areArgumentsShared: boolean,
): PackageFile[] {
  const { groups, isScored, validatorGivesScores } = description;
  if (validatorGivesScores) throw scoresBeyondFormat();
  const writing = { placer: new TestPlacer(NEWER_ENDINGS, omissions), notes: omissions.notes, areArgumentsShared };
  const files = isScored ? scoredData(writing, groups) : groups.flatMap((group) => passFailData(writing, group));
  return [...files, ...writing.placer.shownSamples(description)];
}
