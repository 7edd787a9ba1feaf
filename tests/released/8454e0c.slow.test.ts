/** The folder 8454e0c was written by that release, as a user's would be. Never edit it: a later release adds a folder of its own. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import { grundy, grundyJson } from '../support/cli.js';
import { eventually, serve } from '../support/contest.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

const stored = (name: string) => ownFile(`tests/released/8454e0c/${name}`);
const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');

function copyOf(name: string) {
  const copy = join(folderWith(), name);
  cpSync(stored(name), copy, { recursive: true });
  return copy;
}

test.each(['queries', 'graphs', 'words', 'names', 'guessed'])(
  'the shape %s accepts its old input, and draws new ones',
  async (name) => {
    const [shape, old] = [stored(`shapes/${name}.shape`), stored(`shapes/${name}.in`)];
    const cwd = folderWith({
      'new.in': String((await grundy(['generate', shape, '--size', '5'])).stdout),
      'wrong.in': `0${textOf(old).replace(/^\d+/, '')}`,
    });
    const { files } = await grundyJson(['validate', shape, old, 'new.in', 'wrong.in'], { cwd });
    expect(files.map(({ valid }) => valid)).toEqual([true, true, false]);
  },
);

testWith('g++', 'python3')(
  'a generated package is judged, and generate still knows which tests are its own',
  async () => {
    const folder = copyOf('pairs');
    const inputs = () => readdirSync(join(folder, 'data/secret')).filter((name) => name.endsWith('.in'));
    const judged = await grundyJson(['judge', folder, join(folder, 'submissions/accepted/counting.cpp')]);
    expect(judged).toMatchObject({ exitCode: 0, results: [{ verdict: 'AC', tests: { length: 36 } }] });

    writeFileSync(join(folder, 'generators/input.shape'), 'n:1..6\na[n]:7..9\n');
    writeFileSync(join(folder, 'data/sample/1.in'), '5\n9 7 9 9 7\n');
    expect(await grundyJson(['generate', folder])).toMatchObject({ exitCode: 0 });
    expect(inputs().filter((name) => /\n.*[1-6]/.test(textOf(folder, 'data/secret', name)))).toEqual([]);
    expect(textOf(folder, 'data/secret/mine.in')).toBe('3\n7 7 7\n');
  },
);

testWith('g++')('a game made by `new --shaped` is still shown and judged', async () => {
  expect(await grundy(['show', stored('walk')])).toMatchObject({ exitCode: 0 });
  const { exitCode, results } = await grundyJson(['judge', stored('walk'), '--subtask', 'tiny']);
  expect(exitCode).toBe(0);
  expect(results.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(['AC', 'WA']));
});

testWith('python3')("a camp's results give the same scoreboard, and none is deleted", async () => {
  const cwd = copyOf('camp');
  const report = await grundyJson(['camp', 'class', '--out', 'results', '--subtask', 'tiny', '--no-sandbox'], { cwd });
  expect(report).toMatchObject({ exitCode: 0, removed: [] });
  expect(report.students.map(({ problems }) => problems[0].verdict)).toEqual(['AC', 'WA', 'RE']);
  const kept = readdirSync(stored('camp/results/.results')).map((name) => `results/.results/${name}`);
  for (const path of ['results/scoreboard.csv', ...kept]) expect(textOf(cwd, path)).toBe(textOf(stored('camp'), path));
});

testWith(
  'g++',
  'python3',
  'bwrap',
)("a contest's folder opens whole", async () => {
  const folder = copyOf('contest');
  const problems = ['--problems', 'nim', stored('pairs'), '--subtask', 'tiny'];
  await using contest = await serve(
    ['ada', 'Zoë Li', 'cleo'],
    [...problems, '--earlier', stored('camp/results')],
    folder,
  );
  const { formatVersion, ...settings } = JSON.parse(textOf(stored('contest/contest.json')));
  expect(formatVersion).toBe(1);
  expect(await contest.api('ada', 'settings')).toMatchObject(settings);
  await eventually(async () =>
    expect((await contest.api('coach', 'submissions')).submissions.reverse()).toMatchObject([
      { student: 'ada', verdict: 'AC', score: 30, counts: true },
      { student: 'Zoë Li', verdict: 'WA', counts: true },
      { student: 'cleo', verdict: 'WA', counts: true },
      { student: 'Zoë Li', verdict: 'AC', score: 100, counts: true },
      { student: 'cleo', verdict: 'AC', score: 100, counts: false },
    ]),
  );
  await contest.stop();
  const tables = (path: string) =>
    readdirSync(path).flatMap((name) => (name.endsWith('.csv') ? textOf(path, name) : []));
  expect(tables(folder)).toEqual(tables(stored('contest')));
});
