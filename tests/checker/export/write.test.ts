import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { problemYaml, type ExportedFile } from '../../../checker/export/contents.js';
import { writeExport } from '../../../checker/export/write.js';
import { folderWith } from '../../support/files.js';
import { testWith } from '../../support/programs.js';

const YAML = problemYaml({ name: 'A' });
const FILES = [YAML, { path: 'output_validator/run', content: '#!/bin/sh\n', isExecutable: true }];
const write = (out: string, force = false, files: ExportedFile[] = FILES, isNamedFolder = true) =>
  writeExport(out, files, { force, isNamedFolder });

test.each(['a', 'a.zip'])('an earlier export at %s is replaced only with --force, and then wholly', (name) => {
  const folder = folderWith();
  const out = join(folder, name);
  write(out);
  expect(() => write(out)).toThrow('only --force replaces');
  write(out, true, [YAML], false);
  expect(name === 'a' ? readdirSync(out) : Object.keys(unzipSync(readFileSync(out)))).toEqual(['problem.yaml']);
  expect(readdirSync(folder)).toEqual([name]);
});

test.each([
  ['a', 'a/problem.yaml', 'not an earlier export'],
  ['a', 'a/thesis.tex', 'not an earlier export'],
  ['a.zip', 'a.zip', 'not an earlier export'],
  ['a', 'a', 'is not a folder'],
  ['a/b', 'a', 'cannot write'],
])('--force at %s leaves %s alone', (out, mine, message) => {
  const folder = folderWith({ [mine]: 'name: Mine\n' });
  expect(() => write(join(folder, out), true)).toThrow(message);
  expect(readFileSync(join(folder, mine), 'utf8')).toBe('name: Mine\n');
});

test('an export to which something was added is not replaced', () => {
  const out = folderWith();
  write(out);
  writeFileSync(join(out, 'notes.txt'), 'mine');
  expect(() => write(out, true)).toThrow('holds notes.txt');
});

test('a failure midway leaves the earlier export, and no draft', () => {
  const folder = folderWith();
  write(join(folder, 'a'));
  expect(() => write(join(folder, 'a'), true, [YAML, YAML])).toThrow('cannot write');
  expect(readdirSync(folder, { recursive: true }).toSorted()).toEqual([
    'a',
    'a/output_validator',
    'a/output_validator/run',
    'a/problem.yaml',
  ]);
});

testWith('unzip')('a zip unpacks to a folder of its own name, with its scripts executable', async () => {
  const folder = folderWith();
  write(join(folder, 'nim.zip'));
  await execa('unzip', ['nim.zip'], { cwd: folder });
  const isExecutable = (path: string) => (statSync(join(folder, 'nim', path)).mode & 0o100) !== 0;
  expect(FILES.map(({ path }) => isExecutable(path))).toEqual([false, true]);
});
