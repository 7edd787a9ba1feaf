import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { listFiles } from '../../../../checker/common/files.js';
import { PackageFolder } from '../../../../checker/packages/icpc/folder.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { MODERN, sh, TWICE, twiceWith, type Files } from './packages.js';

const workspace = sharedWorkspace();
const fingerprintOf = async (place: string) => (await workspace.presented(place)).fingerprint();

function withLinks(folder: string, links: Record<string, string>) {
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  return folder;
}

test('links are followed, but not round a circle', () => {
  const folder = withLinks(folderWith({ 'a/1': '', 'b/2': '' }), { self: '.', 'a/b': '../b', 'b/a': '../a' });
  expect(listFiles(folder)).toEqual(['a/1', 'a/b/2', 'b/2', 'b/a/1']);
});

test('folders that all link to each other are refused', () => {
  const names = [...'abcdefghijkl'];
  const links = names.flatMap((from) => names.map((to) => [`${from}/${to}`, `../${to}`]));
  const folder = withLinks(
    folderWith(Object.fromEntries(names.map((name) => [`${name}/1`, '']))),
    Object.fromEntries(links),
  );
  expect(() => listFiles(folder)).toThrow('limit of 10000 links');
});

test('a test is counted once despite a link to its folder, and a link out of the package is named', async () => {
  const links = { 'data/secret/self': '.', 'data/secret/2.desc': fileWith('elsewhere.desc', '') };
  const problem = await workspace.problem(withLinks(twiceWith(), links), { timeLimit: 1 });
  expect(await problem.tests.list(['secret'])).toHaveLength(3);
  expect(problem.manifest.notes).toEqual([
    expect.stringContaining('to data/secret/2.desc'),
    expect.stringContaining('self is not followed'),
  ]);
});

test.each(['output_validator', 'data/secret/group', 'data/secret/test_group.yaml'])(
  '%s as a link to nothing is an error',
  async (name) => {
    await expect(workspace.problem(withLinks(twiceWith(), { [name]: 'gone' }), { timeLimit: 1 })).rejects.toThrow(name);
  },
);

test('each change that can change a verdict gives another fingerprint', async () => {
  const changes: Files[] = [
    {},
    { 'problem.yaml': `${MODERN}limits: {memory: 64}` },
    { '.timelimit': '20' },
    { 'problem.pdf': '' },
    { 'data/secret/2.ans': '5\n' },
    { 'data/secret/test_group.yaml': 'output_validator_args: [case_sensitive]' },
    { 'output_validator/run': sh('exit 42') },
    { 'output_validator/run': sh('exit 43') },
    { 'include/default/a.txt': '' },
    { 'submissions/accepted/good.sh': sh('sleep 1') },
  ];
  const fingerprints = await Promise.all(changes.map((files) => fingerprintOf(twiceWith(files))));
  expect(new Set(fingerprints).size).toBe(changes.length);
});

test("a validator's header counts wherever it lies, and so does the time limit", async () => {
  const withHeader = (text: string) =>
    twiceWith({
      'problem.yaml': 'validation: custom',
      'output_validators/v.c': '#include "../shared.h"',
      'shared.h': text,
    });
  expect(await fingerprintOf(withHeader('int a;'))).not.toBe(await fingerprintOf(withHeader('int b;')));
  const timed = async (timeLimit: number) => (await workspace.problem(twiceWith(), { timeLimit })).fingerprint();
  expect(await timed(1)).not.toBe(await timed(2));
});

test('a zip, a statement and the results of a camp leave the fingerprint as it is', async () => {
  const plain = await fingerprintOf(twiceWith());
  const zip = zipSync(
    Object.fromEntries(
      Object.entries(TWICE)
        .map(([name, text]) => [`twice/${name}`, Buffer.from(text)])
        .reverse(),
    ),
  );
  expect(await fingerprintOf(fileWith('twice.zip', zip))).toBe(plain);
  const added = {
    'statement/problem.en.md': '',
    'scoreboard.html': '',
    'out/students/ann.html': '',
    'class/ann/twice.c': '',
  };
  expect(await fingerprintOf(twiceWith(added))).toBe(plain);
});

test('a link to nothing, a pipe and a huge file do not stop the fingerprint', () => {
  const place = withLinks(twiceWith({ 'data/huge': '' }), { 'data/gone': 'nowhere' });
  truncateSync(join(place, 'data/huge'), 2 ** 32);
  execFileSync('mkfifo', [join(place, 'data/pipe')]);
  expect(new PackageFolder(place, 'twice').fingerprint()).not.toBe(
    new PackageFolder(twiceWith(), 'twice').fingerprint(),
  );
});
