import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { studentPagePaths } from '../../scripts/views/camp.js';
import { doubling, sh, TWICE, twiceWith } from '../checker/packages/icpc/packages.js';
import { grundy, grundyJson } from '../support/cli.js';
import { RIGHT, sumPackage } from '../support/contest.js';
import { folderWith, ownText } from '../support/files.js';
import { goodInC } from '../support/good.js';
import { testWith } from '../support/programs.js';
import { onSmallDisk } from '../support/small-disk.js';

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
  expect(page + read('scoreboard.html') + read('coach.html')).not.toMatch(/<b>|<i>/);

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

testWith('python3')("identical files count as judged, and a package's mended checker judges them again", async () => {
  const problem = twiceWith({ 'output_validator/run': sh('exit 43') });
  const solution = 'print(2 * int(input()))';
  const folder = folderWith(
    Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/${basename(problem)}.py`, solution])),
  );
  const args = [
    'camp',
    folder,
    '--out',
    folderWith(),
    '--problems',
    problem,
    '--time-limit',
    '5',
    '--jobs',
    '1',
    '--no-sandbox',
  ];

  expect((await grundy(args)).stdout).toMatch(/0 WA\n\nJudged 3 solutions\. Open/);
  expect((await grundy(args)).stdout).toContain('Judged 0 solutions. Reused 3 results from an earlier run.');
  writeFileSync(join(problem, 'output_validator/run'), sh('exit 42'));
  expect(await grundyJson(args)).toMatchObject({
    judged: 3,
    unchanged: 0,
    students: Array(3).fill({ problems: [{ verdict: 'AC' }] }),
  });
});

testWith('python3')(
  'the page and the JSON say that a counterexample is not shrunk, and not shown in full',
  async () => {
    const problem = twiceWith({
      'data/sample/1.in': '1\n'.repeat(15_000),
      // Shrinking a package's input needs an accepted submission, to answer the smaller inputs.
      'submissions/accepted/good.sh': 'neither a script nor a program',
    });
    const folder = folderWith({ [`ann/${basename(problem)}.py`]: 'print(0)' });
    const out = folderWith();
    const { students } = await grundyJson([
      'camp',
      folder,
      '--out',
      out,
      '--problems',
      problem,
      '--time-limit',
      '5',
      '--no-sandbox',
    ]);
    expect(students[0].problems[0]).toMatchObject({
      verdict: 'WA',
      counterexample: { shrinkage: 'cut-short', abridged: ['input'], isFinal: false },
    });
    expect(readFileSync(join(out, students[0].page), 'utf8')).toMatch(
      /A smaller input may fail too[^<]*next run[^]*Input<\/h3><p>This is too long to show in full[^]*Expected<\/h3><pre>/,
    );
  },
);

testWith('bwrap', 'python3')('a full disk under --out stops the camp, and is named', async () => {
  const folder = folderWith({ 'ann/nim.py': '(', 'bob/nim.py': '((' });
  expect(await onSmallDisk(4, 'grundy camp . --out $DISK --subtask tiny --no-sandbox', folder)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/cannot write .*\.results.*: no space left on device/),
  });
});

test('no two students share a page, even on a disk that ignores case', () => {
  // The first eight digits of the last two names' digests are equal.
  const names = ['zoe', 'Zoe', 'ZOE', 'Zoë', 'zoe ', 'student', '冹丅', '佁临'];
  const pages = [...studentPagePaths(names).values()];
  expect(new Set(pages.map((page) => page.toLowerCase())).size).toBe(names.length);
  expect(pages[0]).toBe('students/zoe.html');
});

testWith('python3')('two problems with one id are refused, and what a package leaves out is told', async () => {
  const cwd = folderWith({
    'class/ada/twice.py': 'print(2 * int(input()))',
    ...Object.fromEntries(
      Object.entries({ ...TWICE, 'submissions/stray.sh': doubling() }).flatMap(([path, content]) =>
        ['old', 'new'].map((place) => [`${place}/twice/${path}`, content]),
      ),
    ),
  });
  const camp = (out: string, ...problems: string[]) =>
    grundy(['camp', 'class', '--out', out, '--no-sandbox', '--time-limit', '5', '--problems', ...problems], { cwd });
  const [both, one] = await Promise.all([camp('both', 'old/twice', 'new/twice'), camp('one', 'new/twice')]);
  expect(both).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('id "twice": old/twice and new/twice') });
  expect(existsSync(join(cwd, 'both'))).toBe(false);
  expect(one).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('twice: submissions/stray.sh is not judged'),
  });
});

testWith('python3')('two days of files as a coach collects them are judged and added up', async () => {
  const [right, wrong] = ['ada', 'ben'].map((name) => ownText(`tests/released/0.1.0/camp/class/${name}/nim.py`));
  const cwd = folderWith({
    'mon/Ada L/B.py': right!,
    'mon/ben/nim (1).py': wrong!,
    'mon/ben/nim/main.py': right!,
    'mon/ben/nim_serial.py': right!,
    'tue/ada_l/day2/nim_v2.py': right!,
    'tue/cy/nim - Copy.py': wrong!,
  });
  const args = (...more: string[]) => ['camp', ...more, '--subtask', 'tiny', '--no-sandbox'];
  const read = (path: string) => readFileSync(join(cwd, path), 'utf8');

  const monday = await grundy(args('mon', '--out', 'day1', '--problems', 'serial-nim', 'nim'), { cwd });
  expect(monday.stdout).toContain('By the order of --problems, B is nim.');
  expect(monday.stdout).toContain('Not judged: ben/nim_serial.py. Its name could mean nim or serial-nim.');
  expect(read('day1/scoreboard.html')).not.toMatch(/<a |nim_serial/);
  expect(read('day1/coach.html')).toMatch(/href="students\/ben.html"[^]*nim_serial/);
  expect(read('day1/students/ben.html')).toMatch(/nim\/main\.py[^]*nim \(1\)\.py[^]*This file adds no points/);

  expect((await grundyJson(args('tue', '--out', 'day2', '--earlier', 'day1'), { cwd })).totals).toEqual({
    days: ['day1', 'day2'],
    students: [
      { rank: 1, name: 'ada_l', score: 60, scores: [30, 30] },
      { rank: 2, name: 'ben', score: 30, scores: [30, null] },
      { rank: 3, name: 'cy', score: 0, scores: [null, 0] },
    ],
  });
  expect(read('day2/totals.csv')).toBe('\uFEFFrank,name,total,day1,day2\n1,ada_l,60,30,30\n2,ben,30,30,\n3,cy,0,,0\n');
  expect(read('day2/scoreboard.csv')).toBe('\uFEFFrank,name,score,nim\n1,ada_l,30,30\n2,cy,0,0\n');
  expect(read('day2/scoreboard.html') + read('day2/totals.html')).not.toMatch(/href="(students|coach)/);

  renameSync(join(cwd, 'tue/cy'), join(cwd, 'tue/cyril'));
  const { removed } = await grundyJson(args('tue', '--out', 'day2'), { cwd });
  expect(removed).toEqual(['students/cy.html', 'totals.csv', 'totals.html']);
});

test('when it judges nothing it fails, says why, and writes nothing', async () => {
  const cwd = folderWith({ 'class/ada/A.cpp': '' });
  expect(await grundyJson(['camp', 'class', '--out', 'results', '--no-sandbox'], { cwd })).toMatchObject({
    exitCode: 2,
    judged: 0,
    unmatched: [{ path: 'ada/A.cpp', cause: 'letter-without-order' }],
    stderr: expect.stringMatching(/NOTHING WAS JUDGED.*--problems nim sticks/),
  });
  expect(readdirSync(cwd)).toEqual(['class']);
});

test('a spreadsheet that is edited while camp judges is kept, and so are the verdicts', async () => {
  const [folder, out, sum] = [folderWith({ 'ada/sum.py': RIGHT }), folderWith(), sumPackage()];
  const camp = (...more: string[]) =>
    grundyJson(['camp', folder, '--out', out, '--problems', sum, '--no-sandbox', ...more]);
  const scores = join(out, 'scoreboard.csv');
  expect(await camp()).toMatchObject({ exitCode: 0 });
  writeFileSync(join(folder, 'ada/sum.py'), `open(${JSON.stringify(scores)}, 'w').write('bonus')\n${RIGHT}`);
  expect(await camp()).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining('has been changed since camp wrote it'),
  });
  expect(readFileSync(scores, 'utf8')).toBe('bonus');
  expect(await camp('--force')).toMatchObject({ judged: 0, unchanged: 1 });
});
