import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildData } from '../../../../checker/search/generate/build-data.js';
import { folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, judgeOwn, MODERN, sh } from '../../packages/icpc/packages.js';
import { settersFolder } from './packages.js';

const workspace = sharedWorkspace();
const unconfined = sharedWorkspace(2, { sandbox: false });
const build = ({ place }: { place: string }, seed = 1) => buildData(workspace.runner, place, seed);
const SUBTASKS = 'n:1..1000\nsubtask small 30: n <= 10\nsubtask full 70\n';

test('two copies get the same tests, and another seed gives others', async () => {
  const [one, copy, other] = [settersFolder(), settersFolder(), settersFolder()];
  await Promise.all([build(one), build(copy), build(other, 2)]);
  expect(copy.contents()).toEqual(one.contents());
  expect(other.contents()).not.toEqual(one.contents());
});

test('a second run writes nothing, and a new line in the list runs only that command', async () => {
  // Only a generator outside the sandbox can keep a log of its runs.
  const build = ({ place }: { place: string }) => buildData(unconfined.runner, place, 1);
  const log = join(folderWith(), 'runs');
  const folder = settersFolder({
    'generators/echo.sh': sh(`echo $1 >> ${log}; echo $1`),
    'generators/tests.txt': 'echo.sh 777\n',
  });
  await build(folder);
  const stamps = folder.stamps();
  rmSync(log);
  expect((await build(folder)).tests.map(({ status }) => status)).not.toContain('written');
  expect([folder.stamps(), existsSync(log)]).toEqual([stamps, false]);

  folder.append('generators/tests.txt', 'echo 778\n');
  const written = (await build(folder)).tests.filter(({ status }) => status === 'written');
  expect(written.map(({ name }) => name)).toEqual(['secret/4-own-echo-778']);
  expect(readFileSync(log, 'utf8')).not.toContain('777');
});

test('a changed model changes the answers, and a changed shape leaves no stale test', async () => {
  const folder = settersFolder({ 'generators/input.shape': SUBTASKS });
  await build(folder);
  folder.write('submissions/accepted/a.sh', sh('read n; echo $((3 * n))'));
  folder.write('generators/input.shape', 'n:500..600\n');
  expect((await build(folder)).removed.length).toBeGreaterThan(5);
  const contents = folder.contents();
  for (const [path, text] of Object.entries(contents)) {
    expect(path).toMatch(/^data\/secret\/[^/]+\.(in|ans)$/);
    if (path.endsWith('.in')) expect(contents[path.replace(/in$/, 'ans')]).toBe(`${3 * Number(text)}\n`);
  }
  expect(Math.min(...folder.inputs().map(Number))).toBe(500);
});

test("the setter's files stay as they are, even those that began as ours", async () => {
  const folder = settersFolder({
    'data/secret/mine.in': '7\n',
    'data/secret/1-edge-n-max.in': '8\n',
    'data/secret/1-edge-n-max.ans': '16 \n',
  });
  expect((await build(folder)).notes.join()).toContain('1-edge-n-max.in');
  expect(folder.read('data/secret/mine.ans')).toBe('14\n');
  folder.write('data/secret/1-edge-smallest.in', '9\n');
  folder.write('data/secret/5-large-random-max.ans', 'edited\n');
  const edited = folder.read('data/secret/5-large-random-max.in');
  folder.write('generators/input.shape', SUBTASKS);
  const { faults } = await build(folder);
  expect(folder.contents()).toMatchObject({
    'data/secret/mine.in': '7\n',
    'data/secret/1-edge-n-max.ans': '16 \n',
    'data/secret/1-edge-smallest.in': '9\n',
    'data/secret/1-edge-smallest.ans': '18\n',
    'data/secret/5-large-random-max.in': edited,
    'data/secret/5-large-random-max.ans': 'edited\n',
  });
  expect(faults).toEqual([expect.stringContaining('That answer file is yours')]);
});

test.each([
  ['2025-09', `${MODERN}type: scoring\nlimits: { time_limit: 2 }\n`, 0],
  ['legacy', 'type: scoring\nlimits: { time_limit: 2 }\n', 70],
])('subtasks become scored groups in %s', async (_, description, scoreWithoutTen) => {
  const folder = settersFolder({
    'problem.yaml': description,
    'generators/input.shape': 'n:1..10^6\nsubtask small 30: n <= 10\nsubtask full 70\n',
    'generators/ten.in': '10\n',
    'generators/tests.txt': 'ten.in\n',
    'submissions/wrong_answer/only-small.sh': doubling('???*) echo 0;;'),
    'submissions/wrong_answer/not-ten.sh': doubling('10) echo 0;;'),
  });
  expect((await build(folder)).faults).toEqual([]);
  expect(Math.max(...folder.inputs('data/secret/1-small').map(Number))).toBe(10);
  expect(folder.read('data/secret/1-small/4-own-ten.ans')).toBe('20\n');
  const results = await judgeOwn(workspace, await workspace.problem(folder.place));
  expect(['accepted/a', 'wrong_answer/only-small', 'wrong_answer/not-ten'].map((name) => results[name]!.score)).toEqual(
    [100, 30, scoreWithoutTen],
  );
});

test('under a checker with partial scores, the worst test decides, and later subtasks hold the earlier tests', async () => {
  const folder = settersFolder({
    'problem.yaml': `${MODERN}type: scoring\nlimits: { time_limit: 2 }\n`,
    'generators/input.shape': 'n:1..10^6\nsubtask small 30: n <= 10\nsubtask medium 20: n <= 99\nsubtask full 50\n',
    'output_validator/run': sh(
      'read given; [ "$given" = "$(cat "$2")" ] || echo 0.5 > "$3/score_multiplier.txt"; exit 42',
    ),
    'data/secret/1-small/mine.in': '7\n',
    'submissions/accepted/not-seven.sh': doubling('7) echo 0;;'),
    'submissions/accepted/only-small.sh': doubling('???*) echo 0;;'),
  });
  expect((await build(folder)).faults).toEqual([]);
  const [small, full] = ['1-small', '3-full'].map((group) => folder.inputs(`data/secret/${group}`));
  expect(full).toEqual(expect.arrayContaining(small!));
  expect(new Set(full).size).toBe(full!.length);
  const results = await judgeOwn(workspace, await workspace.problem(folder.place));
  expect(['a', 'not-seven', 'only-small'].map((name) => results[`accepted/${name}`]!.score)).toEqual([100, 50, 75]);
  expect((await build(folder)).tests.map(({ status }) => status)).not.toContain('written');

  rmSync(join(folder.place, 'output_validator'), { recursive: true });
  await build(folder);
  expect(Object.keys(folder.contents()).filter((path) => path.includes('subtask'))).toEqual([]);
  expect(folder.read('data/secret/3-full/test_group.yaml')).toContain('require_pass');
});

test('an accepted solution that disagrees is a fault in every run, and names both solutions', async () => {
  const folder = settersFolder({ 'submissions/accepted/b.sh': doubling('1000) echo 5;;') });
  for (const { faults } of [await build(folder), await build(folder)])
    expect(faults).toEqual([
      expect.stringMatching(/accepted\/b.sh gets WA on data\/secret\/1-edge-n-max.in.*accepted\/a.sh/s),
    ]);
});

test("a model that fails the setter's own answer is suspected, and not the solution that passes it", async () => {
  const folder = settersFolder({
    'data/sample/9.in': '9\n',
    'data/sample/9.ans': '18\n',
    'submissions/accepted/a.sh': doubling('9|1000) echo 5;;'),
    'submissions/accepted/b.sh': doubling(),
  });
  expect((await build(folder)).faults).toEqual([
    expect.stringMatching(/b.sh agrees with it. So accepted\/a.sh is probably wrong. It wrote the other answers/),
    expect.stringMatching(/^accepted\/b.sh gets WA.*Look at accepted\/a.sh first/s),
  ]);
});

test('a test on which the model crashes keeps no answer', async () => {
  const folder = settersFolder();
  await build(folder);
  folder.write('submissions/accepted/a.sh', doubling('1000) exit 3;;'));
  expect((await build(folder)).faults).toEqual([expect.stringMatching(/1-edge-n-max.in has no answer.*RE/)]);
  expect(folder.contents()).not.toHaveProperty(['data/secret/1-edge-n-max.ans']);
});

test('a rare answer gets tests of its own', async () => {
  const folder = settersFolder({
    'generators/input.shape': 'n:1..500\na[n]:1..10^6\n',
    'submissions/accepted/a.sh': sh('read n; read a rest; [ $((a % 23)) = 5 ] && echo Bob || echo Alice'),
  });
  const { tests } = await build(folder);
  expect(tests.filter(({ answerKind }) => answerKind === 'Bob').length).toBeGreaterThanOrEqual(6);
});

test.each([
  ['$((n % 2)) = 1', [475, 499], []],
  ['$n -lt 10', [8, 9], [expect.stringContaining('no large input with the answer Bob')]],
])('where Bob wins if %s, his largest test has a size within %j', async (condition, [least, most], notes) => {
  const folder = settersFolder({
    'generators/input.shape': 'n:1..500\na[n]:0..9\n',
    'submissions/accepted/a.sh': sh(`read n; [ ${condition} ] && echo Bob || echo Alice`),
  });
  const built = await build(folder);
  expect(built.notes).toEqual(notes);
  const his = built.tests.filter(({ answerKind }) => answerKind === 'Bob');
  const largest = Math.max(...his.map(({ name }) => parseInt(folder.read(`data/${name}.in`))));
  expect(largest).toBeGreaterThanOrEqual(least!);
  expect(largest).toBeLessThanOrEqual(most!);
});

testWith('python3')("the setter's validator filters what is drawn", async () => {
  const folder = settersFolder({
    'input_validators/even/run': sh('read n; [ $((n % 2)) = 0 ] && exit 42; echo odd >&2; exit 43'),
  });
  expect((await build(folder)).notes.join()).toContain('odd');
  expect(new Set(folder.inputs().map((text) => Number(text) % 2))).toEqual(new Set([0]));
});

test("a generator's untidy input is tidied, and an invalid or unrepeatable one is a fault", async () => {
  const folder = settersFolder({
    'generators/echo.sh': sh('printf "%s \\r\\n" $1'),
    'generators/unseeded.sh': sh('head -c 900 /dev/zero; od -N8 /dev/urandom'),
    'generators/tests.txt': 'echo 777\necho 1001\nunseeded\n',
  });
  const { faults } = await build(folder);
  expect(folder.read('data/secret/4-own-echo-777.in')).toBe('777\n');
  expect(faults.slice(0, 2)).toEqual([
    expect.stringMatching(/line 2 \(echo 1001\) gives an input that is not valid/),
    expect.stringContaining('two different inputs'),
  ]);
});

test.each([
  [{ 'generators/.generated.json': '{"formatVersion": 3, "files": {}}' }, 'a newer grundy'],
  [{ 'generators/.generated.json': '{"formatVersion": 1, "files": {"data/../problem.yaml": "0"}}' }, '.generated.json'],
  [{ 'generators/input.shape': 'n:1..m\n' }, 'line 1, column 6'],
  [{ 'submissions/accepted/a.js': 'let let;' }, 'does not compile'],
])('%o is refused before anything is written', async (files, message) => {
  const folder = settersFolder(files);
  await expect(build(folder)).rejects.toThrow(message);
  expect(existsSync(join(folder.place, 'data'))).toBe(false);
});
