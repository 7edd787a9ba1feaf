/** The tree of tests under data/. */
import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { listInWords } from '../../../problem/text.js';
import { readLimited } from '../../common/files.js';
import type { TestData } from '../../judging/package.js';
import { causeOf } from '../../common/refusal.js';
import { SHAPE } from '../description/names.js';
import { MAX_FILE_BYTES, type PackageFolder } from './folder.js';
import type { Metadata } from './metadata.js';
import { GRADER_KEYS, GROUP_KEYS, readSettings, type Settings, type SettingsFile } from './settings.js';
import { noteIgnoredKeys } from './yaml.js';

const MAX_DEPTH = 16;
const TOP_GROUPS = ['data/sample', 'data/secret'];
const GROUP_FILES = ['test_group.yaml', 'testdata.yaml'];
/** These need no test beside them, because they are only shown. */
const FOR_STATEMENT = /\.(interaction|(in|ans)\.(statement|download))$|\/README(\.\w+)?$/i;
const BESIDE_TEST = /\.(in|ans|out|yaml|files|hint|desc|png|jpe?g|gif|svg|pdf)$/;

export interface StoredTest {
  /** Its path under data/, with no ending: "secret/small/01". */
  readonly name: string;
  readonly settings: Settings;
  readonly inputBytes: number;
  load(): TestData;
}

export interface Group {
  /** Its path under data/; the empty string for data/ itself. */
  readonly name: string;
  readonly settings: Settings;
  readonly file?: SettingsFile;
  /** In the order of judging. A folder with no test is not among them. */
  readonly items: readonly (StoredTest | Group)[];
}

export const isGroup = (item: StoredTest | Group): item is Group => 'items' in item;
export const testsOf = (item: StoredTest | Group): StoredTest[] =>
  isGroup(item) ? item.items.flatMap(testsOf) : [item];
export const groupsUnder = ({ items }: Group): Group[] =>
  items.filter(isGroup).flatMap((group) => [group, ...groupsUnder(group)]);

const nameOf = (path: string): string => path.slice('data/'.length);

function readTest(folder: PackageFolder, metadata: Metadata, stem: string, inherited: Settings): StoredTest {
  const hasAnswer = folder.has(`${stem}.ans`);
  if (!hasAnswer && !metadata.isInteractive) folder.obstacles.add(`${stem}.in has no .ans file`);
  if (folder.hasFolder(`${stem}.files`))
    folder.obstacles.add("files for one test's run (NAME.files/) are not supported");
  const read = (ending: string): Buffer => readLimited(folder.path(stem + ending), MAX_FILE_BYTES);
  const name = nameOf(stem);
  let inputBytes: number;
  try {
    inputBytes = statSync(folder.path(`${stem}.in`)).size;
  } catch (error) {
    throw folder.fault(`${stem}.in`, `cannot be read: ${causeOf(error)}`);
  }
  const hasFile = folder.has(`${stem}.yaml`);
  if (hasFile && metadata.isLegacy)
    folder.notes.add('NAME.yaml beside a test is not read: the legacy version has no such file.');
  const file = hasFile && !metadata.isLegacy ? readSettings(folder, `${stem}.yaml`) : undefined;
  const scoringKeys = file?.keys.filter((key) => [...GRADER_KEYS, ...GROUP_KEYS].includes(key)) ?? [];
  noteIgnoredKeys(folder, `${stem}.yaml`, scoringKeys, 'only a group can have it');
  const { args, inputArgs, outputArgs } = { ...inherited, ...file?.own };
  return {
    name,
    settings: file ? { ...inherited, args, inputArgs, outputArgs } : inherited,
    inputBytes,
    load: () => ({ input: read('.in'), answer: hasAnswer ? read('.ans') : new Uint8Array(), origin: name }),
  };
}

/** `entries` are those of one folder, other than its groups and its settings. */
function checkLeftovers(folder: PackageFolder, entries: readonly string[]): void {
  const strays = entries.filter(
    (entry) =>
      !FOR_STATEMENT.test(entry) && !(BESIDE_TEST.test(entry) && folder.has(entry.replace(BESIDE_TEST, '.in'))),
  );
  const answers = strays.filter((one) => one.endsWith('.ans'));
  const others = strays.filter((one) => !one.endsWith('.ans'));
  if (answers.length > 0) folder.obstacles.add(`there is no .in file for ${listInWords(answers, 3)}`);
  if (others.length > 0)
    folder.notes.add(`Not read: ${listInWords(others, 3)}. A test is a pair of NAME.in and NAME.ans.`);
}

function leadsBack(folder: PackageFolder, path: string): boolean {
  const steps = path.split('/');
  return steps.some((_, count) => folder.realPath(steps.slice(0, count).join('/')) === folder.realPath(path));
}

/** A group that is worth points, or that was given settings, was meant to have tests. */
function reportEmpty(folder: PackageFolder, metadata: Metadata, path: string, hasFile: boolean): void {
  if (path.startsWith('data/secret/') && (hasFile || metadata.isScored))
    folder.obstacles.add(`the group ${path} has no test`);
  else if (path.split('/').length > 2) folder.notes.add(`${path} is left out: it has no test.`);
}

function readGroup(folder: PackageFolder, metadata: Metadata, path: string, inherited: Settings): Group {
  if (path.split('/').length > MAX_DEPTH) throw folder.fault(path, `is more than ${MAX_DEPTH} folders deep`);
  const files = GROUP_FILES.map((name) => `${path}/${name}`).filter((name) => folder.has(name));
  if (files.length > 1) folder.notes.add(`${files[1]} is not read because ${files[0]} replaces it.`);
  const file = files[0] === undefined ? undefined : readSettings(folder, files[0], metadata.constants);
  const settings = file ? { ...inherited, ...file.own } : inherited;

  const items: (StoredTest | Group)[] = [];
  const rest: string[] = [];
  for (const entry of folder.entries(path).filter((one) => !GROUP_FILES.includes(posix.basename(one)))) {
    if (path === 'data' && !TOP_GROUPS.includes(entry)) {
      if (!folder.hasFolder(entry) || folder.entries(entry).some((one) => !GROUP_FILES.includes(posix.basename(one))))
        folder.notes.add(`${entry} is not read: only data/sample and data/secret hold tests for solutions.`);
    } else if (!folder.hasFolder(entry) || entry.endsWith('.files')) {
      rest.push(entry);
      if (entry.endsWith('.in')) items.push(readTest(folder, metadata, entry.slice(0, -'.in'.length), settings));
    } else if (leadsBack(folder, entry))
      folder.notes.add(`${entry} is not followed: it is a link to a folder that holds it.`);
    else items.push(readGroup(folder, metadata, entry, settings));
  }
  checkLeftovers(folder, rest);
  const kept = items.filter((item) => testsOf(item).length > 0).sort((one, other) => (one.name < other.name ? -1 : 1));
  if (kept.length === 0) reportEmpty(folder, metadata, path, file !== undefined);
  return { name: nameOf(path), settings, file, items: kept };
}

function adviceForNoTests(folder: PackageFolder): string {
  if (folder.has(SHAPE)) return ' "grundy generate" makes tests from the shape.';
  return folder.has('generators/generators.yaml')
    ? ' First run "bt generate": BAPCtools makes the tests and their settings from generators/generators.yaml.'
    : '';
}

export function readTestData(folder: PackageFolder, metadata: Metadata): Group {
  const data = readGroup(folder, metadata, 'data', {});
  const advice = adviceForNoTests(folder);
  if (data.items.length === 0) folder.notes.add(`There is no test in data/sample or data/secret.${advice}`);
  else if (data.items.every(({ name }) => name !== 'secret')) {
    if (metadata.isScored) folder.obstacles.add('data/secret has no test to give points for');
    else folder.notes.add(`There is no test in data/secret, so the samples alone decide.${advice}`);
  }
  return data;
}

/** The tests that have exactly this input. A file that the user names directly gets its settings from them. */
export function testsWith(tests: readonly StoredTest[], input: Uint8Array): StoredTest[] {
  return tests.filter((one) => one.inputBytes === input.length && Buffer.compare(one.load().input, input) === 0);
}
