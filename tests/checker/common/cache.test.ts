import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { fillOnce } from '../../../checker/common/cache.js';
import { trimCache } from '../../../checker/common/cache/trim.js';
import { makeOwnedFolder } from '../../../checker/common/leftovers.js';
import { folderWith } from '../../support/files.js';

const slowly = (text: string) => async (draft: string) => {
  writeFileSync(join(draft, 'binary'), 'half');
  await setTimeout(20);
  writeFileSync(join(draft, 'binary'), text);
};

test('two judges that fill one entry at once both get a whole one', async () => {
  const cache = folderWith();
  const entries = await Promise.all([1, 2].map(() => fillOnce(join(cache, 'entry'), slowly('whole'))));
  expect(entries.map((entry) => String(entry.read('binary')))).toEqual(['whole', 'whole']);
  expect(readdirSync(cache)).toEqual(['entry']);
});

test('a build that never finishes is never taken for an entry', async () => {
  const entry = join(folderWith(), 'entry');
  await new Promise((halfWritten) => {
    void fillOnce(entry, (draft) => new Promise(() => halfWritten(writeFileSync(join(draft, 'binary'), 'half'))));
  });
  expect(String((await fillOnce(entry, slowly('whole'))).read('binary'))).toBe('whole');
});

test.each([
  ['binary', 'who'],
  ['binary', '\0\0\0\0\0'],
  ['.seal', '[["bin'],
])('an entry whose %s has become %j is made again', async (file, damaged) => {
  const { folder: entry } = await fillOnce(join(folderWith(), 'entry'), slowly('whole'));
  const content = async (text: string) => String((await fillOnce(entry, slowly(text))).read('binary'));
  expect(await content('again')).toBe('whole');
  writeFileSync(join(entry, file), damaged);
  expect(await content('again')).toBe('again');
});

test('an open entry notices a file that is changed or removed, and that it was made again', async () => {
  const entry = await fillOnce(join(folderWith(), 'entry'), slowly('whole'));
  expect(entry.isIntact()).toBe(true);
  writeFileSync(join(entry.folder, 'binary'), 'wrong');
  expect(() => entry.read('binary', 'the test one')).toThrow('the test one is damaged: files in the cache');
  rmSync(entry.folder, { recursive: true });
  expect(() => entry.read('binary')).toThrow(/cannot read .*binary \(no such file or directory\): files in the cache/);
  expect(entry.isIntact()).toBe(false);
  const again = await fillOnce(entry.folder, slowly('whole'));
  expect([entry.isIntact(), again.isIntact(), String(entry.read('binary'))]).toEqual([false, true, 'whole']);
});

test("the drafts of a judge that has ended are swept, and a running judge's are kept", async () => {
  const root = folderWith({ 'v/builds/entry/binary': '' });
  const running = makeOwnedFolder(join(root, 'v/builds/entry.draft-'));
  const ended = execa('true');
  await ended;
  mkdirSync(running.replace(`-${process.pid}-`, `-${ended.pid}-`));
  trimCache(root);
  expect(readdirSync(join(root, 'v/builds')).map((name) => join(root, 'v/builds', name))).toEqual([
    join(root, 'v/builds/entry'),
    running,
  ]);
});

test('a cache over its size loses what was least recently used, but nothing of the last day', () => {
  const daysAgo = { today: 0, yesterday: 2, old: 9 };
  const kept = (maxBytes: number) => {
    const root = folderWith(Object.fromEntries(Object.keys(daysAgo).map((name) => [`v/builds/${name}/file`, '12345'])));
    for (const [name, days] of Object.entries(daysAgo))
      utimesSync(join(root, 'v/builds', name), 0, Date.now() / 1000 - days * 86_400);
    trimCache(root, maxBytes);
    return readdirSync(join(root, 'v/builds'));
  };
  expect([15, 12, 1].map(kept)).toEqual([['old', 'today', 'yesterday'], ['today', 'yesterday'], ['today']]);
});
