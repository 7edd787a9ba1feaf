import { readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { mayRead } from '../../../../checker/programs/sources/may-read.js';
import { copyOwnFolder, ownFolderOf } from '../../../../checker/programs/sandbox/own-folder.js';
import { folderWith } from '../../../support/files.js';

afterEach(() => void vi.unstubAllEnvs());

test("a home, a folder above it and the temporary folder are no program's own", () => {
  const top = folderWith({ 'gen.py': '', 'ann/gen.py': '', 'ann/problem/gen.py': '' });
  vi.stubEnv('HOME', join(top, 'ann'));
  const owned = ['gen.py', 'ann/gen.py', 'ann/problem/gen.py', 'ann/problem'].map((one) => ownFolderOf(join(top, one)));
  expect(owned).toEqual([undefined, undefined, join(top, 'ann/problem'), join(top, 'ann/problem')]);
  expect(ownFolderOf(join(tmpdir(), 'gen.py'))).toBeUndefined();
});

test('the copy leaves out hidden files, links that lead out or to them, and what is too large', () => {
  const names = ['words.txt', 'data/more.txt', 'huge.in', '.env', '.git/config', 'data/.key'];
  const top = folderWith(Object.fromEntries([...names.map((name) => [`own/${name}`, 'x']), ['secret', 'x']]));
  const [own, copy] = [join(top, 'own'), folderWith()];
  truncateSync(join(own, 'huge.in'), 65 << 20);
  for (const [name, target] of Object.entries({ same: 'words.txt', out: '../secret', env: '.env', up: '..' }))
    symlinkSync(target, join(own, name));
  copyOwnFolder(own, copy);
  expect(readdirSync(copy, { recursive: true }).sort()).toEqual(['data', 'data/more.txt', 'same', 'words.txt']);
});

test('a helper includes source code from any folder, and other files only from its own', () => {
  const allowed = ['testlib.h', 'model.cpp', 'node_modules/a/b.json', 'own/table.txt'];
  const names = [...allowed, 'notes.txt', 'keys.json', 'own/.env'];
  const top = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  const helper = { name: 'gen', path: join(top, 'own/gen.cpp'), isConfined: true, isHelper: true };
  expect(names.filter((name) => mayRead(helper, join(top, name)))).toEqual(allowed);
});
