import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fillOnce } from '../../checker/cache.js';
import { folderWith } from '../support/files.js';

const slowly = (text: string) => async (draft: string) => {
  writeFileSync(join(draft, 'binary'), 'half');
  await setTimeout(20);
  writeFileSync(join(draft, 'binary'), text);
};

test('two judges that fill one entry at once both get a whole one', async () => {
  const cache = folderWith();
  const entries = await Promise.all([1, 2].map(() => fillOnce(join(cache, 'entry'), slowly('whole'))));
  expect(entries.map((entry) => readFileSync(join(entry, 'binary'), 'utf8'))).toEqual(['whole', 'whole']);
  expect(readdirSync(cache)).toEqual(['entry']);
});

test('a build that never finishes is never taken for an entry', async () => {
  const entry = join(folderWith(), 'entry');
  await new Promise((halfWritten) => {
    void fillOnce(entry, (draft) => new Promise(() => halfWritten(writeFileSync(join(draft, 'binary'), 'half'))));
  });
  expect(readFileSync(join(await fillOnce(entry, slowly('whole')), 'binary'), 'utf8')).toBe('whole');
});
