import { strToU8, zipSync, type Zippable } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_ENTRIES } from '../../../../checker/packages/icpc/zip.js';
import { fileWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeOwn, TWICE, type Files } from './packages.js';

const workspace = sharedWorkspace();
const link = (target: string): Zippable[string] => [strToU8(target), { os: 3, attrs: 0o120777 << 16 }];
const entries = (files: Files, top = ''): Zippable =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [top + name, Buffer.from(text)]));
const open = (bytes: Uint8Array, name = 'twice.zip') => workspace.problem(fileWith(name, bytes));

/** The zip, with each entry of its directory claiming this unpacked size. */
function claiming(size: number, files: Files) {
  const zip = Buffer.from(zipSync(entries(files)));
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(size, at + 24);
  return zip;
}

test('a package in a folder of a zip is judged, with its links followed', async () => {
  const links = {
    'twice/data/secret/5.in': link('../sample/1.in'),
    'twice/data/secret/5.ans': link('../sample/1.ans'),
    'twice/data/secret/again': link('../sample/'),
  };
  const problem = await open(
    zipSync({ ...entries(TWICE, 'twice/'), ...entries({ '__MACOSX/._a': '' }), ...links }),
    'twice.kpp',
  );
  const { verdict, tests } = (await judgeOwn(workspace, problem))['accepted/good']!;
  expect([problem.manifest.id, problem.manifest.limits.timeSeconds, verdict]).toEqual(['twice', 1, 'AC']);
  expect(tests.map(({ name }) => name).slice(-2)).toEqual(['secret/5', 'secret/again/1']);
});

test('a DOMjudge zip has its files at the top', async () => {
  const files = {
    ...TWICE,
    'problem.yaml': 'name: Twice',
    '.timelimit': '3\n',
    'domjudge-problem.ini': 'timelimit = 3\n',
  };
  expect((await open(zipSync(entries(files)))).manifest).toMatchObject({
    title: 'Twice',
    limits: { timeSeconds: 3 },
    notes: [],
  });
});

test.each([0, 6] as const)('a changed byte is refused with the name of its file, at level %i', async (level) => {
  const name = 'data/secret/4.ans';
  const zip = Buffer.from(zipSync(entries({ ...TWICE, [name]: '12345678\n' }), { level }));
  zip[zip.indexOf(name) + name.length + 3]! ^= 1;
  await expect(open(zip)).rejects.toThrow(`${name} is damaged`);
});

const manyEntries = Buffer.from(zipSync(entries(TWICE)));
manyEntries.writeUInt16LE(MAX_ENTRIES + 1, manyEntries.length - 12);
const thirty = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.in`, '0']));

test.each([
  ['invalid relative path: ../x', zipSync(entries({ '../x': '' }))],
  ['absolute path: /x', zipSync(entries({ '/x': '' }))],
  ['a link out of the package', zipSync({ 'data/a': link('../../x') })],
  ['a link out of the package', zipSync({ a: link('/x'), ...entries({ 'a/b': '' }) })],
  ['a link that does not lead to a file', zipSync({ 'data/a': link('../data'), ...entries({ 'data/b': '' }) })],
  ['more than the limit of 4096 MiB', claiming(4e9, thirty)],
  ['a.in is damaged', claiming(10, { 'a.in': '0'.repeat(1e6) })],
  ['50,000 entries', manyEntries],
  ['cannot unpack', strToU8('this is no zip, whatever it is called')],
  ['has none of problem.yaml', zipSync(entries({ a: '' }))],
])('a zip is refused with "%s"', async (message, bytes) => {
  await expect(open(bytes)).rejects.toThrow(message);
});
