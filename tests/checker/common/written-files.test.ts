import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ResultsFolder } from '../../../checker/class/scores/results-folder.js';
import { ownFile } from '../../../checker/common/own-files.js';
import * as wholeFile from '../../../checker/common/whole-file.js';
import { PackageFolder } from '../../../checker/packages/icpc/folder.js';
import { Ledger } from '../../../checker/search/generate/ledger.js';
import { folderWith } from '../../support/files.js';

const FORMATS = [
  ['camp/results', (place: string) => new ResultsFolder(place)],
  ['pairs', (place: string) => new Ledger(new PackageFolder(place, place))],
] as const;
const PATHS = ['data/1.in', 'data/2.in'];

function copyOf(folder: string) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

test.each(FORMATS)('every file that a release recorded in %s is known as ours', (name, open) => {
  const written = open(copyOf(ownFile(`tests/released/8454e0c/${name}`)));
  expect(written.hashes.size).toBeGreaterThan(3);
  expect([...written.hashes.keys()].filter((path) => !written.isAsWritten(path))).toEqual([]);
});

test.each(FORMATS)("with a record as in %s, no kill makes our files the user's", (_, open) => {
  const place = folderWith();
  const asKilled: string[] = [];
  const { writeWhole } = wholeFile;
  const spy = vi.spyOn(wholeFile, 'writeWhole').mockImplementation((path, content) => {
    writeWhole(path, content);
    asKilled.push(copyOf(place));
  });
  for (const text of ['old é\n', 'new é\n']) open(place).write(new Map(PATHS.map((path) => [path, text])));
  spy.mockRestore();

  expect(asKilled.length).toBeGreaterThanOrEqual(6);
  for (const copy of asKilled) expect(PATHS.filter((path) => open(copy).isUsers(path))).toEqual([]);
  expect(readFileSync(join(place, PATHS[1]!), 'utf8')).toBe('new é\n');
});
