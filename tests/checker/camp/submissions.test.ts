import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readRoster } from '../../../checker/camp/submissions.js';
import { folderWith } from '../../support/files.js';

const rosterOf = (folder: string) => readRoster(folder, ['nim', 'sticks'], join(folder, 'results'));

/** Root can read every file. */
function asOrdinaryUser<Value>(work: () => Value) {
  if (process.geteuid!() !== 0) return work();
  process.seteuid!(65534);
  try {
    return work();
  } finally {
    process.seteuid!(0);
  }
}

test('a name that is not UTF-8 is listed, and stops nothing', () => {
  const folder = folderWith({ 'ann/nim.c': '', 'ann/notes.txt': '' });
  const inLatin1 = (name: string) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
  mkdirSync(inLatin1('José'));
  writeFileSync(inLatin1('ann/é.c'), '');
  expect(rosterOf(folder)).toMatchObject({
    students: ['ann'],
    submissions: [{ file: 'nim.c' }],
    unmatched: [
      { path: 'ann/\\xe9.c', student: 'ann', reason: expect.stringContaining('not UTF-8') },
      { path: 'ann/notes.txt', reason: 'Its name does not match any problem (nim, sticks)' },
      { path: 'Jos\\xe9', reason: expect.stringContaining('not UTF-8') },
    ],
  });
});

test('a file or folder that cannot be read is listed, and stops nothing', () => {
  // The tests' own folder is closed to other users.
  const folder = mkdtempSync(join(tmpdir(), 'grundy-class-'));
  cpSync(folderWith({ 'ann/nim.c': '', 'ann/sticks.c': '', 'bob/nim.c': '', 'cy/nim.c': '' }), folder, {
    recursive: true,
  });
  const setModes = (modes: Record<string, number>) => {
    for (const [name, mode] of Object.entries(modes)) chmodSync(join(folder, name), mode);
  };
  onTestFinished(() => {
    setModes({ bob: 0o755, cy: 0o755 });
    rmSync(folder, { recursive: true });
  });
  setModes({ '.': 0o755, ann: 0o755, 'ann/sticks.c': 0o644, 'ann/nim.c': 0, bob: 0, cy: 0o444 });
  const reason = expect.stringContaining('cannot be read: permission denied');
  expect(asOrdinaryUser(() => rosterOf(folder))).toMatchObject({
    students: ['ann', 'bob', 'cy'],
    submissions: [{ file: 'sticks.c' }],
    unmatched: ['ann/nim.c', 'bob', 'cy/nim.c'].map((path) => ({ path, reason })),
  });
});

test('both ways to store an accent give one student', () => {
  const roster = rosterOf(folderWith({ 'Zo\u00eb/nim.c': '', 'Zoe\u0308/sticks.c': '' }));
  expect(roster.students).toEqual(['Zo\u00eb']);
  expect(roster.submissions.map(({ student }) => student)).toEqual(['Zo\u00eb', 'Zo\u00eb']);
});
