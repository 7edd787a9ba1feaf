import { readdirSync, readFileSync, readlinkSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { yamlFile, type ExportedFile } from '../../../../checker/packages/description/files.js';
import { withMark } from '../../../../checker/packages/export/record.js';
import { writeExport } from '../../../../checker/packages/export/write.js';
import { ownFile } from '../../../../checker/common/own-files.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { onSmallDisk } from '../../../support/small-disk.js';

const problemYaml = (keys: object) => withMark(yamlFile('problem.yaml', keys));

const YAML = problemYaml({ name: 'A' });
const FILES = [YAML, { path: 'output_validator/run', content: '#!/bin/sh\n', isExecutable: true }];
const write = (out: string, force = false, files: ExportedFile[] = FILES, isNamedFolder = true) =>
  writeExport(out, files, { force, isNamedFolder });

test.each(['a', 'a.zip'])('an earlier export at %s is replaced only with --force, and then wholly', async (name) => {
  const folder = folderWith();
  const out = join(folder, name);
  await write(out);
  await expect(write(out)).rejects.toThrow('only --force replaces');
  await write(out, true, [YAML], false);
  expect(name === 'a' ? readdirSync(out) : Object.keys(unzipSync(readFileSync(out)))).toEqual(['problem.yaml']);
  expect(readdirSync(folder)).toEqual([name]);
});

test.each([
  ['a', 'a/problem.yaml', 'not an earlier export'],
  ['a', 'a/thesis.tex', 'not an earlier export'],
  ['a.zip', 'a.zip', 'not an earlier export'],
  ['a', 'a', 'is not a folder'],
  ['a/b', 'a', 'cannot write'],
])('--force at %s leaves %s alone', async (out, mine, message) => {
  const folder = folderWith({ [mine]: 'name: Mine\n' });
  await expect(write(join(folder, out), true)).rejects.toThrow(message);
  expect(readFileSync(join(folder, mine), 'utf8')).toBe('name: Mine\n');
});

test('a failure midway leaves the earlier export, and no draft', async () => {
  const folder = folderWith();
  await write(join(folder, 'a'));
  await expect(write(join(folder, 'a'), true, [YAML, YAML])).rejects.toThrow('cannot write');
  expect(readdirSync(folder, { recursive: true }).toSorted()).toEqual([
    'a',
    'a/output_validator',
    'a/output_validator/run',
    'a/problem.yaml',
  ]);
});

testWith('bwrap')('a full disk is named, and the earlier export stays whole', async () => {
  const script = `
    import { randomBytes } from 'node:crypto';
    import { readdirSync, readFileSync } from 'node:fs';
    import { writeExport } from ${JSON.stringify(ownFile('checker/packages/export/write.ts'))};
    const [disk, yaml] = [process.env.DISK, ${JSON.stringify(YAML.content)}];
    const write = (name, bytes) =>
      writeExport(disk + name, [{ path: 'problem.yaml', content: yaml }, { path: 'data/1.in', content: randomBytes(bytes) }], { force: true });
    for (const [name, file] of [['/a', '/a/data/1.in'], ['/a.zip', '/a.zip']]) {
      await write(name, 1000);
      const before = readFileSync(disk + file);
      try { await write(name, 300_000); } catch (error) { console.log(error.message.replace(disk, '')); }
      console.log(before.equals(readFileSync(disk + file)));
    }
    console.log(readdirSync(disk).join(' '));`;
  const { stdout } = await onSmallDisk(128, `"$NODE" --import tsx '${fileWith('a.mjs', script)}'`, ownFile('.'));
  const refused = (name: string) => `cannot write /${name}: no space left on device`;
  expect(stdout.split('\n')).toEqual([refused('a'), 'true', refused('a.zip'), 'true', 'a a.zip']);
});

test('an export sweeps the old drafts of killed exports, and nothing else', async () => {
  const [killed, running, mine] = ['.grundy-export-AAAAAA', '.grundy-export-BBBBBB', '.grundy-export-notes'];
  const folder = folderWith({ [`${killed}/draft/1.in`]: '', [`${running}/draft/1.in`]: '', [`${mine}/a.txt`]: '' });
  for (const name of [killed, mine]) utimesSync(join(folder, name), 0, 0);
  await write(join(folder, 'a'));
  expect(readdirSync(folder).toSorted()).toEqual([running, mine, 'a']);
});

test('a repeated file is a link in a folder and a copy in a zip, which has an entry for each folder', async () => {
  const folder = folderWith();
  const files = [
    { path: 'data/sample/1.in', content: '1\n' },
    { path: 'data/secret/1.in', content: '1\n', sameAs: 'data/sample/1.in' },
  ];
  for (const name of ['a', 'a.zip']) await write(join(folder, name), false, files);
  expect(readlinkSync(join(folder, 'a/data/secret/1.in'))).toBe('../sample/1.in');
  const entries = Object.entries(unzipSync(readFileSync(join(folder, 'a.zip'))));
  expect(entries.map(([name, bytes]) => `${name}${Buffer.from(bytes).toString()}`)).toEqual([
    ...['a/', 'a/data/', 'a/data/sample/', 'a/data/sample/1.in1\n'],
    ...['a/data/secret/', 'a/data/secret/1.in1\n'],
  ]);
});

testWith('unzip')('a zip unpacks to a folder of its own name, with its scripts executable', async () => {
  const folder = folderWith();
  await write(join(folder, 'nim.zip'));
  await execa('unzip', ['nim.zip'], { cwd: folder });
  const isExecutable = (path: string) => (statSync(join(folder, 'nim', path)).mode & 0o100) !== 0;
  expect(FILES.map(({ path }) => isExecutable(path))).toEqual([false, true]);
});
