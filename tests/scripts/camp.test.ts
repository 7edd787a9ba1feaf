import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { goodInC } from '../support/good.js';
import { testWith } from '../support/programs.js';

const confinedTest = testWith('bwrap', 'gcc');
const ONLY_TINY = goodInC().replace(
  'char list[1000] = "";',
  'char list[1000] = ""; if (strlen(board) > 10) puts("<i>");',
);

confinedTest('a class is ranked, names stay text, and a second run judges only what changed', async () => {
  const folder = folderWith({
    '=1+1/treblecross.c': goodInC(),
    "Zoë O'Neil/Treblecross.c": goodInC({ before: ';' }),
    '<b>/treblecross.c': ONLY_TINY,
    '<b>/notes.c': '',
    'dan/treblecross.c': 'not C',
    'list.txt': '',
  });
  symlinkSync(join(folder, '=1+1/treblecross.c'), join(folder, 'dan/treblecross.cpp'));
  const out = join(folder, 'results');
  const camp = (...more: string[]) => grundyJson(['camp', folder, '--out', out, ...more]);
  const read = (path: string) => readFileSync(join(out, path), 'utf8');

  const first = await camp();
  expect(first).toMatchObject({ exitCode: 0, judged: 4, sandbox: { used: true } });
  expect(first.students.map(({ rank, name, score, problems }) => [rank, name, score, problems[0].verdict])).toEqual([
    [1, '=1+1', 70, 'AC'],
    [1, "Zoë O'Neil", 70, 'AC'],
    [3, '<b>', 20, 'WA'],
    [4, 'dan', 0, 'CE'],
  ]);
  expect(first.unmatched.map(({ path }) => path)).toEqual(['<b>/notes.c', 'dan/treblecross.cpp', 'list.txt']);
  expect(read('scoreboard.csv')).toBe(
    "\uFEFFrank,name,score,treblecross\n1,'=1+1,70,70\n1,Zoë O'Neil,70,70\n3,<b>,20,20\n4,dan,0,0\n",
  );
  const page = read(first.students[2].page);
  expect(page).toMatch(/<pre>1\n\.{11}\n<\/pre>[^]*&lt;i>/);
  expect(page + read('scoreboard.html')).not.toMatch(/<b>|<i>/);

  writeFileSync(join(folder, 'dan/treblecross.c'), goodInC({ before: ';;' }));
  expect(await camp()).toMatchObject({
    judged: 1,
    unchanged: 3,
    students: [{ rank: 1 }, { rank: 1 }, { rank: 1 }, { rank: 4 }],
  });
  expect(await camp('--time-limit', '5', '--problems', 'treblecross', 'nim')).toMatchObject({
    judged: 4,
    problems: [{}, { id: 'nim' }],
  });
});

confinedTest('a run that is killed half-way loses nothing', async () => {
  const folder = folderWith({
    'ann/treblecross.c': goodInC(),
    'bob/treblecross.c': goodInC({ before: 'usleep(60000);' }),
  });
  const out = folderWith();
  const args = ['camp', folder, '--out', out, '--subtask', 'tiny', '--jobs', '1'];
  const running = grundy(args, { env: { TMPDIR: folderWith() } });
  const stored = () =>
    existsSync(join(out, '.results'))
      ? readdirSync(join(out, '.results')).filter((name) => name.endsWith('.json'))
      : [];
  await expect.poll(stored, { timeout: 60_000, interval: 20 }).toHaveLength(1);
  running.kill('SIGKILL');
  await running;
  expect(await grundyJson(args)).toMatchObject({ judged: 1, unchanged: 1, students: [{ score: 20 }, { score: 20 }] });
});

test('it refuses to run without the sandbox unless told to, and a missing compiler stops only that solution', async () => {
  const bin = join(folderWith(), 'bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  const folder = folderWith({ 'ann/treblecross.rs': '', 'bob/treblecross.js': 'syntax error' });
  const camp = (...more: string[]) =>
    grundyJson(['camp', folder, '--out', folderWith(), ...more], { env: { PATH: bin } });
  expect(await camp()).toMatchObject({ exitCode: 2, error: expect.stringContaining('--no-sandbox') });
  expect(await camp('--no-sandbox')).toMatchObject({
    exitCode: 2,
    sandbox: { used: false },
    students: [
      { problems: [{ verdict: 'JE', message: expect.stringContaining('rustc') }] },
      { problems: [{ verdict: 'CE' }] },
    ],
  });
});

test("it does not overwrite a coach's own spreadsheet", async () => {
  const args = [
    'camp',
    folderWith({ 'ann/notes.txt': '' }),
    '--out',
    folderWith({ 'scoreboard.csv': 'mine' }),
    '--no-sandbox',
  ];
  expect(await grundyJson(args)).toMatchObject({ exitCode: 2, error: expect.stringContaining('scoreboard.csv') });
});
