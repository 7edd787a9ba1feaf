import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FileNames } from '../../../../checker/class/camp/file-names.js';
import { classesTakenForStudents, whyNothingIsJudged } from '../../../../checker/class/camp/layout-advice.js';
import { readClassFiles } from '../../../../checker/class/camp/submissions.js';
import { folderWith } from '../../../support/files.js';

const problems = ['nim', 'sticks'].map((id) => ({ id, title: id }));
const LISTED = new FileNames({ problems, isListed: true, others: [{ id: 'treblecross', title: 'Treblecross' }] });
const UNLISTED = new FileNames({ problems, isListed: false, others: [] });
const rosterOf = (folder: string, names = LISTED) => readClassFiles(folder, names, [join(folder, 'results')]);
const classWith = (...paths: string[]) => folderWith(Object.fromEntries(paths.map((path) => [path, ''])));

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

test('solutions are found at any depth, and what tools leave beside them is passed over', () => {
  const litter = [
    ...['__MACOSX/day1/nim.cpp', 'day1/._nim.cpp', 'Thumbs.db', 'day1/nim', 'day1/nim.exe', 'day1/nim.cpp~', 'a.out'],
    ...['sticks/util.h', 'sticks/CMakeLists.txt', 'sticks/cmake-build-debug/CMakeFiles/id.cpp', 'sticks/obj/main.o'],
    ...['sticks/env/pyvenv.cfg', 'sticks/env/lib/six.py', '__pycache__/nim.cpython-312.pyc'],
  ];
  const own = ['day1/nim.cpp', 'sticks/src/main.cpp', ...litter].map((path) => `ada/${path}`);
  expect(rosterOf(classWith(...own, '__MACOSX/ada/nim.cpp', 'day1/.results/1.json', 'results/x.html'))).toMatchObject({
    students: ['ada'],
    submissions: [
      { problem: 'nim', file: 'day1/nim.cpp' },
      { problem: 'sticks', file: 'sticks/src/main.cpp' },
    ],
    unmatched: [],
  });
});

test('a program without its source, an archive and a link to a folder are listed', () => {
  const folder = classWith('ada/nim.cpp', 'ada/sticks.exe', 'ada/more.zip', 'ben/a.out', 'ben/nim.cpp.txt');
  symlinkSync(join(folder, 'ada'), join(folder, 'ben/day1'));
  const { submissions, unmatched } = rosterOf(folder);
  expect(submissions).toMatchObject([{ student: 'ada' }]);
  expect(unmatched.map(({ path, cause }) => `${path} ${cause}`)).toEqual([
    'ada/more.zip archive',
    'ada/sticks.exe not-source',
    'ben/a.out not-source',
    'ben/day1 unreadable',
    'ben/nim.cpp.txt not-source',
  ]);
});

test.each([
  [[], LISTED, 'has no student folders'],
  [['ada/.DS_Store'], LISTED, 'are empty'],
  [['nim.cpp', 'sticks.py'], LISTED, 'name the folder above it'],
  [['ada.zip', 'ben.zip', 'list.txt'], LISTED, 'Unpack'],
  [['ada/A.cpp', 'ada/1.in', 'ada/2.in'], UNLISTED, 'List the problems in order'],
  [['ada/treblecross.cpp'], LISTED, 'other problems than those in --problems'],
  [['ada/homework.cpp'], LISTED, 'match no problem'],
  [['ada/nim.docx'], LISTED, 'not source code'],
  [['nim/ada.cpp', 'sticks/ada.cpp'], LISTED, 'named after problems, not students'],
])('when nothing among %j can be judged, the likely cause is named', (paths, names, advice) => {
  const roster = rosterOf(classWith(...paths), names);
  expect(roster.submissions).toEqual([]);
  expect(whyNothingIsJudged('class', roster, names)).toContain(advice);
});

test("a class inside one more folder is pointed out, and a student's own folders are not", () => {
  const warningsFor = (...paths: string[]) => classesTakenForStudents('class', rosterOf(classWith(...paths)), LISTED);
  expect(warningsFor('export/all/ada/nim.c', 'export/all/ben/B.c')).toEqual([
    expect.stringMatching(/ada and ben\. If those are students, run camp on class\/export\/all$/),
  ]);
  expect(warningsFor('ada/day1/nim.c', 'ada/day 2/nim.c', 'ben/nim/main.c', 'ben/B/main.c', 'cy/nim.c')).toEqual([]);
});
