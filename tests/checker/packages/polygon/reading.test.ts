import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { listFiles } from '../../../../checker/common/files.js';
import { readPackage } from '../../../../checker/packages/open.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { code, group, polygonFiles, polygonWith, tagged, type Parts } from './packages.js';

const workspace = sharedWorkspace();
const read = (parts?: Parts) => readPackage(workspace.runner, polygonWith(parts));
const subtasksOf = async (parts: Parts) =>
  (await read(parts)).scoring.parts.map(({ name, points, tests }) =>
    [name, points, tests.map((one) => one.name.split('/').at(-1)).join()].join(' '),
  );
const edited = (from: string | RegExp, to: string): Parts => ({
  files: { 'problem.xml': String(polygonFiles()['problem.xml']).replace(from, to) },
});

test('a Polygon folder is read with its name, limits and samples, and is left as it was', async () => {
  const place = polygonWith();
  const before = listFiles(place);
  const { manifest } = await workspace.problem(place);
  expect(manifest).toMatchObject({
    id: 'twice-n',
    title: 'Twice & more',
    limits: { timeSeconds: 2.5, memoryMiB: 256 },
  });
  expect(manifest.notes).toEqual(['problem.xml names no checker, so outputs are compared word by word.']);
  expect(await subtasksOf({})).toEqual(['sample 0 01', 'secret 100 02,03']);
  expect((await readPackage(workspace.runner, place)).folder.isWritable).toBe(false);
  expect(listFiles(place)).toEqual(before);
});

test('a zip from Windows, with CRLF, a BOM and .exe files, gives the same tests', async () => {
  const files = Object.entries({ ...polygonFiles(), 'solutions/main.py.exe': 'MZ' }).map(([name, text]) => [
    `twice/${name}`,
    Buffer.from((name === 'problem.xml' ? '\uFEFF' : '') + String(text).replaceAll('\n', '\r\n')),
  ]);
  const zip = fileWith('twice-3$windows.zip', zipSync(Object.fromEntries(files)));
  const { folder } = await readPackage(workspace.runner, zip);
  expect([folder.id, folder.text('data/secret/03.in'), folder.text('data/secret/03.ans')]).toEqual([
    'twice-n',
    '3\n',
    '6\n',
  ]);
  expect([...folder.notes]).toContain('The Windows line ends (CRLF) in the tests are read as LF.');
});

test('a changed test gives another translation', async () => {
  await read();
  expect((await read({ files: { 'tests/03.a': '7\n' } })).folder.text('data/secret/03.ans')).toBe('7\n');
});

test('a folder with problem.yaml too is an ICPC package', async () => {
  const { metadata, folder } = await read({ files: { 'problem.yaml': 'name: Other' } });
  expect([metadata.title, folder.isWritable]).toEqual(['Other', true]);
});

test('groups keep their names where that is their order, and come after their dependencies', async () => {
  const inGroups = (...names: (string | number)[]) => names.map((name) => `group="${name}" points="5"`);
  expect(await subtasksOf({ tests: inGroups('a', 'b', 'a') })).toEqual(['a 10 01,03', 'b 5 02']);
  expect(await subtasksOf({ tests: inGroups(9, 10) })).toEqual(['09 5 01', '10 5 02']);
  const groups = group('all', 'complete-group', 'n ≤ 9') + group('n ≤ 9', 'complete-group');
  expect(await subtasksOf({ tests: inGroups('all', 'n ≤ 9'), groups })).toEqual(['1-n_9 5 02', '2-all 5 01']);
});

test('a sample is in its group too only if it can change the points', async () => {
  const tests = ['sample="true" group="a"', 'group="a" points="5"'];
  expect(await subtasksOf({ tests, groups: group('a', 'complete-group') })).toEqual(['sample 0 01', 'a 5 01,02']);
  expect(await subtasksOf({ tests, groups: group('a', 'each-test') })).toEqual(['sample 0 01', 'a 5 02']);
});

test('the statement and the tutorial are put together, with their figures and the samples as they are shown', async () => {
  const properties = { legend: 'Old', input: 'One $n$.\r\n', output: 'Print $2n$.', notes: 'Easy.', interaction: null };
  const { folder, metadata } = await read({
    top: '<statements><statement language="russian" path="statements/russian/problem.tex"/></statements>',
    files: {
      'statements/english/problem-properties.json': JSON.stringify({ ...properties, tutorial: 'Add.' }),
      'statement-sections/english/legend.tex': 'See \\includegraphics[width=2cm]{my tree} \\includegraphics{gone.png}',
      'statement-sections/english/my tree.png': 'english',
      'statement-sections/english/example.01': '1\r\n',
      'statement-sections/english/example.01.a': 'two\r\n',
      'statement-sections/russian/legend.tex': 'Дерево \\includegraphics{my tree.png}',
      'statement-sections/russian/my tree.png': 'russian',
    },
  });
  expect(metadata.title).toBe('Twice & more');
  expect(folder.text('statement/problem.en.tex')!.split('\n\n')).toEqual([
    '\\problemname{Twice \\& more}',
    'See \\includegraphics[width=2cm]{2_my_tree.png} \\includegraphics{gone.png}',
    '\\begin{Input}\nOne $n$.\n\\end{Input}',
    '\\begin{Output}\nPrint $2n$.\n\\end{Output}',
    '\\remainingsamples',
    '\\section*{Notes}\nEasy.\n',
  ]);
  expect(folder.text('statement/problem.ru.tex')).toContain('Дерево \\includegraphics{my_tree.png}');
  expect(['my_tree.png', '2_my_tree.png'].map((name) => folder.text(`statement/${name}`))).toEqual([
    'russian',
    'english',
  ]);
  expect(folder.text('solution/solution.en.tex')).toContain('Add.');
  expect(['in', 'ans'].map((ending) => folder.text(`data/sample/01.${ending}.statement`))).toEqual([
    undefined,
    'two\n',
  ]);
  expect([...folder.notes].join()).toContain('The figure gone.png is missing');
});

test("what is left out is named by the user's own paths", async () => {
  const { manifest } = await workspace.presented(
    polygonWith({
      judging: 'input-file="in.txt" output-file="stdout"',
      testsets: '<testset name="pretests"/>',
      resources: '<file path="files/g.py" for-types="python.*"><assets><asset name="solution"/></assets></file>',
      assets: `<validators>${code('validator', 'files/v.pas', '', 'pas.fpc')}</validators><scorer/>`,
      solutions:
        tagged({ 'a.kt': 'accepted', 'b.py': 'do-not-run', 'c.py': 'failed', 'd.py': 'odd', 'e.py': 'accepted' }) +
        code('solution', 'solutions/old one.py', 'tag="accepted"', 'python.2'),
      files: { 'files/v.pas': '', 'solutions/a.kt': 'fun main() {}', 'solutions/old one.py': '' },
    }),
  );
  expect(manifest.solutions.map(({ program }) => program.name)).toEqual(['accepted/main.py']);
  for (const part of [
    ...['to use in.txt.', 'and not "pretests"', 'The grader files/g.py is not used', 'The scorer is not run'],
    'files/v.pas is not run: its language (pas.fpc)',
    ...['a.kt', 'b.py', 'c.py', 'd.py', 'e.py', 'old one.py'].map((name) => `\nsolutions/${name} is not judged`),
  ])
    expect(manifest.notes.join('\n')).toContain(part);
});

test.each<[string, Parts]>([
  ['problem.xml: line 4:', edited('<judging ', '<judging x')],
  ['problem.xml: the file is empty', { files: { 'problem.xml': '\r\n' } }],
  ['does not describe a Polygon problem', { files: { 'problem.xml': '<problem><text/></problem>' } }],
  ['<time-limit> must be a number', edited('2500', '2 s')],
  ['the count of tests must be a number from 1 to 10,000', edited('>3<', '>99999999<')],
  ['<test-count> is 4, but it lists 3 tests', edited('>3<', '>4<')],
  ["has no place for a test's number", edited('tests/%02d<', 'tests/01<')],
  ['the path ../01 leads out', edited('tests/%02d<', '../%02d<')],
  ['the path ../main.py leads out', edited('solutions/main.py', '..\\main.py')],
  ['the path /main.py leads out', edited('solutions/main.py', '/main.py')],
  ['from-file must be the name of a file', { tests: ['cmd="gen" from-file="../1"'] }],
  ['test 1 has no file gone/01, and no command', edited('tests/%02d<', 'gone/%02d<')],
  ['test 1 is made by gen, which is not among', { tests: ['cmd="gen 5"'] }],
  [
    'needs files/testlib.h',
    { resources: '<file path="files/testlib.h"/>', assets: code('checker', 'solutions/main.py') },
  ],
  ['the checker c.dpr cannot be run', { assets: code('checker', 'c.dpr', '', 'pas.dpr'), files: { 'c.dpr': '' } }],
  ['run a solution twice', { judging: 'run-count="2"' }],
  ['the group a depends on z, which is not a group', { tests: ['group="a"'], groups: group('a', 'each-test', 'z') }],
  [
    'the dependencies of a and b form a circle',
    { tests: ['group="a"', 'group="b"'], groups: group('a', 'each-test', 'b') + group('b', 'each-test', 'a') },
  ],
])('a faulty package is refused: %s', async (message, parts) => {
  await expect(read(parts)).rejects.toThrow(message);
});

test('a link out of the package is refused', async () => {
  const [place, outside] = [polygonWith(), join(folderWith({ other: '5\n' }), 'other')];
  rmSync(join(place, 'tests/02'));
  symlinkSync(outside, join(place, 'tests/02'));
  expect(readFileSync(join(place, 'tests/02'), 'utf8')).toBe('5\n');
  await expect(readPackage(workspace.runner, place)).rejects.toThrow('the path tests/02 leads out of the package');
});
