import { expect, test } from 'vitest';
import { FileNames } from '../../../../checker/class/camp/file-names.js';
import { CATALOGUE } from '../../../../scripts/catalogue.js';

function listing(...ids: string[]) {
  const problems = ids.map((id) => CATALOGUE.find((entry) => entry.id === id) ?? { id, title: id });
  return new FileNames({ problems, isListed: true, others: CATALOGUE.filter(({ id }) => !ids.includes(id)) });
}

const UNLISTED = new FileNames({ problems: CATALOGUE, isListed: false, others: [] });

function read(names: FileNames, path: string) {
  const reading = names.problemOf('Ada B. Lovelace', path.split('/'));
  return 'problem' in reading ? reading.problem : reading.cause;
}

test.each(
  Object.entries({
    nim: [
      ...['nim.cpp', 'nim (1).py', 'nim_v2.cpp', 'nimV2.cpp', 'nim2.c', 'nim - Copy (2).cpp', 'nim - копия.cpp'],
      ...['ada_nim_final.cpp', 'A.cpp', 'a (2).py', 'problemA.cpp', 'A_nim.cpp', 'day1/nim.cpp', 'nim/x.cpp'],
    ],
    'serial-nim': ['SerialNim.java', 'serialnim (1).c', 'serial_nim_v2.cpp', 'B.cpp', 'Serial Nim/main.cpp'],
    sticks: ['sticks/main.cpp', 'C/src/main.rs', 'sticks_greedy.cpp', 'nim day/sticks.cpp', 'nim+sticks/sticks.c'],
    'unclear-name': [
      ...['nim_serial.cpp', 'seral-nim.cpp', 'nim_greedy.cpp', 's_nim.cpp', 'nim_sticks.cpp', 'B_nim.cpp'],
      ...['nim/sticks.cpp', 'nim/serial-nim.cpp', 'sticks/A.cpp', 'nim+sticks/main.c'],
    ],
    'other-problem': ['moore-nim.cpp', "Moore's Nim.cpp", 'moore-nim/nim.cpp', 'moore-nim/A.cpp'],
    'unknown-name': ['main.cpp', 'minimum.cpp', 'animal.cpp', 'D.cpp', 'v2.cpp', 'a_star.cpp', 'nim day/main.cpp'],
  }).flatMap(([expected, paths]) => paths.map((path) => [path, expected])),
)('among nim, serial-nim and sticks, %s is %s', (path, expected) => {
  expect(read(listing('nim', 'serial-nim', 'sticks'), path)).toBe(expected);
});

test('no version of a problem of the catalogue is taken for another problem', () => {
  for (const { id, title } of CATALOGUE) {
    const paths = [`${id}.c`, `${id} (7).c`, `${id}_v4.c`, `${title} - Copy.c`, `${id}/main.c`];
    expect(paths.map((path) => read(UNLISTED, path))).toEqual(paths.map(() => id));
    if (id !== 'nim') expect(paths.map((path) => read(listing('nim'), path))).toEqual(paths.map(() => 'other-problem'));
  }
});

test('a letter needs --problems, unless a folder names the problem', () => {
  expect(UNLISTED.problemOf('ada', ['A.cpp'])).toMatchObject({ reason: expect.stringContaining('--problems') });
  expect(read(UNLISTED, 'A/main.cpp')).toBe('letter-without-order');
  expect(read(UNLISTED, 'sticks/a.cpp')).toBe('sticks');
});

test('ids that are letters, or that end in a number, keep their meaning', () => {
  expect(['B.c', 'b (1).c', 'A.c'].map((path) => read(listing('b', 'c'), path))).toEqual(['b', 'b', 'unknown-name']);
  const paths = ['sum (2).c', 'sum2.c', 'sum2_v3.c', 'sum_final_2.c', 'sum-v3 (1).c'];
  expect(paths.map((path) => read(listing('sum', 'sum2', 'sum-v3'), path))).toEqual([
    'sum',
    'sum2',
    'sum2',
    'unclear-name',
    'sum-v3',
  ]);
});
