/** The tree of tests under data/. */
import { statSync } from 'node:fs';
import { MIB, readLimited } from '../files.js';
import type { TestData } from '../package.js';
import { causeOf } from '../refusal.js';
import type { PackageFolder } from './folder.js';
import type { Manifest } from './manifest.js';
import { readSettings, type GroupScoring, type Settings } from './settings.js';

export const MAX_TEST_BYTES = 256 * MIB;
const MAX_DEPTH = 16;

export interface Case {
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
  readonly scoring: GroupScoring;
  readonly hasOwnFile: boolean;
  /** In the order of judging. A folder with no test is not among them. */
  readonly items: readonly (Case | Group)[];
}

export const isGroup = (item: Case | Group): item is Group => 'items' in item;
export const casesOf = (item: Case | Group): Case[] => (isGroup(item) ? item.items.flatMap(casesOf) : [item]);
export const groupsUnder = ({ items }: Group): Group[] =>
  items.filter(isGroup).flatMap((group) => [group, ...groupsUnder(group)]);

const nameOf = (path: string): string => path.slice('data/'.length);

function readCase(folder: PackageFolder, manifest: Manifest, stem: string, inherited: Settings): Case {
  const hasAnswer = folder.has(`${stem}.ans`);
  if (!hasAnswer && !manifest.isInteractive) folder.obstacles.add(`${stem}.in has no .ans file`);
  if (folder.hasFolder(`${stem}.files`))
    folder.obstacles.add("files for one test's run (NAME.files/) are not supported");
  const read = (ending: string): Buffer => readLimited(folder.path(stem + ending), MAX_TEST_BYTES);
  const name = nameOf(stem);
  let inputBytes: number;
  try {
    inputBytes = statSync(folder.path(`${stem}.in`)).size;
  } catch (error) {
    throw folder.fault(`${stem}.in`, `cannot be read: ${causeOf(error)}`);
  }
  return {
    name,
    settings: readSettings(folder, manifest.isLegacy ? undefined : `${stem}.yaml`, inherited).settings,
    inputBytes,
    load: () => ({ input: read('.in'), answer: hasAnswer ? read('.ans') : new Uint8Array(), origin: name }),
  };
}

function readGroup(folder: PackageFolder, manifest: Manifest, path: string, inherited: Settings): Group {
  if (path.split('/').length > MAX_DEPTH) throw folder.fault(path, `is more than ${MAX_DEPTH} folders deep`);
  const file = [`${path}/test_group.yaml`, `${path}/testdata.yaml`].find((name) => folder.has(name));
  const { settings, scoring } = readSettings(folder, file, inherited);
  const entries = path === 'data' ? ['data/sample', 'data/secret'] : folder.entries(path);
  const items = entries.flatMap((entry): (Case | Group)[] => {
    if (folder.hasFolder(entry)) return entry.endsWith('.files') ? [] : [readGroup(folder, manifest, entry, settings)];
    return entry.endsWith('.in') ? [readCase(folder, manifest, entry.slice(0, -'.in'.length), settings)] : [];
  });
  return {
    name: nameOf(path),
    settings,
    scoring,
    hasOwnFile: file !== undefined,
    items: items.filter((item) => casesOf(item).length > 0).sort((one, other) => (one.name < other.name ? -1 : 1)),
  };
}

export function readTestData(folder: PackageFolder, manifest: Manifest): Group {
  const data = readGroup(folder, manifest, 'data', {});
  if (data.items.length === 0) folder.notes.add('There is no test in data/sample or data/secret.');
  return data;
}

/** The tests that have exactly this input, by which a file that was named on its own gets its settings. */
export function casesWith(cases: readonly Case[], input: Uint8Array): Case[] {
  return cases.filter((one) => one.inputBytes === input.length && Buffer.compare(one.load().input, input) === 0);
}
