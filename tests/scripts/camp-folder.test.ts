import { appendFileSync, cpSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import { CampFolder } from '../../scripts/commands/camp/camp-folder.js';
import { page } from '../../scripts/views/html/page.js';
import { folderWith } from '../support/files.js';

const pagesOf = (...names: string[]) => new Map(names.map((name) => [`students/${name}.html`, page(name, name)]));

test("a stale page goes, and a coach's own file, copy, edit or link stays", () => {
  const out = folderWith({ 'students/notes.html': 'mine' });
  const at = (name: string) => join(out, 'students', `${name}.html`);
  new CampFolder(out).replaceAll(pagesOf('ada', 'gone', 'edited', 'linked'));
  cpSync(at('gone'), at('copy'));
  appendFileSync(at('edited'), 'Well done');
  renameSync(at('linked'), at('moved'));
  symlinkSync(at('moved'), at('linked'));
  expect(new CampFolder(out).replaceAll(pagesOf('ada'))).toEqual(['students/gone.html']);
  expect(readdirSync(join(out, 'students')).join(' ').replaceAll('.html', '')).toBe(
    'ada copy edited linked moved notes',
  );
});

test('the pages and the spreadsheet of release 0.1.0 are known as its own', () => {
  const out = folderWith();
  cpSync(ownFile('tests/released/0.1.0/camp/results'), out, { recursive: true });
  writeFileSync(join(out, 'students/dev.html'), 'mine');
  const folder = new CampFolder(out);
  folder.requireReplaceable(['scoreboard.csv']);
  expect(folder.replaceAll(pagesOf('ada').set('scoreboard.csv', 'new'))).toEqual([
    'students/ben.html',
    'students/cleo.html',
  ]);
});

test('a spreadsheet is replaced only while it is as it was written', () => {
  const out = folderWith({ 'totals.csv': 'mine' });
  new CampFolder(out).replaceAll(new Map([['scoreboard.csv', '\uFEFFname,score\n']]));
  const check = (name: string) => () => new CampFolder(out).requireReplaceable([name]);
  expect(check('scoreboard.csv')).not.toThrow();
  expect(check('totals.csv')).toThrow('--force');
  appendFileSync(join(out, 'scoreboard.csv'), 'ada,5\n');
  expect(check('scoreboard.csv')).toThrow('has been changed since camp wrote it');
});
