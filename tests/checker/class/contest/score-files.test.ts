import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEarlierDays } from '../../../../checker/class/scores/totals.js';
import { saveScoreFiles } from '../../../../checker/class/contest/score-files.js';
import { folderWith } from '../../../support/files.js';

const WITH_BONUS = 'rank;name;score;nim;why\r\n1;Ada King;42,5;32,50;bonus\r\n';

function day(files: Record<string, string> = {}) {
  const folder = folderWith(files);
  const table = (score: number) => [
    ['rank', 'name', 'score', 'nim'],
    [1, 'ada', score, score],
  ];
  return {
    folder,
    save: (score: number) => saveScoreFiles(folder, new Map([['scoreboard.csv', table(score)]])),
    edit: (name: string, text: string) => writeFileSync(join(folder, name), text),
    tables: () => readdirSync(folder).filter((name) => name.endsWith('.csv')),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    asEarlier: () => [...readEarlierDays([folder], 'elsewhere')[0]!.scores.values()],
  };
}

test('a bonus stays, and counts on later days', () => {
  const { save, edit, tables, asEarlier } = day();
  save(0);
  save(32.5);
  expect(asEarlier()).toEqual([32.5]);
  edit('scoreboard.csv', WITH_BONUS);
  expect(save(32.5)).toEqual([]);
  expect([tables(), asEarlier()]).toEqual([['scoreboard.csv'], [42.5]]);
});

test('later scores go beside an edited file, which is not added up until the coach has looked at them', () => {
  const { folder, save, edit, tables, read, asEarlier } = day();
  save(32.5);
  edit('scoreboard.csv', WITH_BONUS);
  expect(save(70)).toEqual([{ edited: join(folder, 'scoreboard.csv'), newer: join(folder, 'scoreboard-new.csv') }]);
  expect([read('scoreboard.csv'), read('scoreboard-new.csv')]).toEqual([WITH_BONUS, expect.stringContaining('ada,70')]);
  expect(asEarlier).toThrow('latest scores are in');

  rmSync(join(folder, 'scoreboard-new.csv'));
  expect([save(70), save(70), tables()]).toEqual([[], [], ['scoreboard.csv']]);
  save(100);
  edit('scoreboard-new.csv', 'half merged');
  save(90);
  expect([read('scoreboard-new.csv'), read('scoreboard-new-new.csv')]).toEqual([
    'half merged',
    expect.stringContaining('ada,90'),
  ]);
});

test('with no record, a file is ours again once the scores agree with it', () => {
  const { save, tables, asEarlier } = day({ 'scoreboard.csv': '\ufeffrank,name,score,nim\n1,ada,70,70\n' });
  expect(save(0)).toHaveLength(1);
  save(70);
  save(100);
  expect([tables(), asEarlier()]).toEqual([['scoreboard.csv'], [100]]);
});
