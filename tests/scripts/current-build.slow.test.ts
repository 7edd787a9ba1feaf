import { cpSync, mkdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import { folderWith } from '../support/files.js';

function checkout() {
  const top = folderWith({ 'dist/main.js': 'console.log("a stale build");' });
  for (const name of ['checker', 'generators', 'problem', 'scripts', 'solutions', 'package.json', 'tsconfig.json'])
    cpSync(ownFile(name), join(top, name), { recursive: true });
  mkdirSync(join(top, 'tests'));
  symlinkSync(ownFile('node_modules'), join(top, 'node_modules'));
  const run = async (...args: string[]) => (await execa('node', [join(top, 'scripts/grundy.js'), ...args])).stdout;
  /** Leaves the file's size and its time of modification as they were. */
  const edit = (name: string, old: string, sameLength: string) => {
    const path = join(top, name);
    const { atime, mtime } = statSync(path);
    writeFileSync(path, readFileSync(path, 'utf8').replace(old, sameLength));
    utimesSync(path, atime, mtime);
  };
  return { top, run, edit };
}

test('a checkout runs its sources as they are now, those of a game included', async () => {
  const { run, edit } = checkout();
  const twoAtOnce = await Promise.all([run('list'), run('show', 'sticks')]);
  expect(twoAtOnce).toEqual([expect.stringContaining('in order of study'), expect.stringMatching(/^Sticks/)]);
  edit('scripts/commands/list.ts', 'in order of study', 'IN ORDER OF STUDY');
  expect(await run('list')).toContain('IN ORDER OF STUDY');
  edit('problem/sticks/index.ts', "title: 'Sticks'", "title: 'STICKS'");
  expect(await run('show', 'sticks')).toMatch(/^STICKS/);
});

test('a checkout in which no build can be saved still runs', async () => {
  const { top, run } = checkout();
  writeFileSync(join(top, '.builds'), '');
  expect(await run('list')).toContain('in order of study');
});
