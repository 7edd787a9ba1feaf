import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { FORMATS, type FormatName } from '../../../../checker/packages/formats.js';
import { exportAs } from '../../../../checker/packages/export/export.js';
import { writeExport } from '../../../../checker/packages/export/write.js';
import { grundy } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, judgeOwn, MODERN, sh, testsOf, TWICE, twiceWith, type Files } from '../icpc/packages.js';

const workspace = sharedWorkspace();
const TIMED = `${MODERN}limits:\n  time_limit: 2\n`;

async function exported(place: string, format: FormatName, options = {}) {
  const result = await exportAs(format, await workspace.presented(place), options);
  const out = join(folderWith(), format === 'domjudge' ? 'twice.zip' : 'twice');
  await writeExport(out, result.files, { force: false, ...FORMATS[format] });
  const texts = Object.fromEntries(result.files.map(({ path, content }) => [path, Buffer.from(content).toString()]));
  return { ...result, out, texts };
}

/** By the solution's file name, since its folder may change. */
async function outcomes(place: string) {
  const results = Object.entries(await judgeOwn(workspace, await workspace.problem(place)));
  return Object.fromEntries(results.map(([name, { verdict, score }]) => [name.split('/')[1], { verdict, score }]));
}

const GROUPED: Files = {
  'problem.yaml': `${TIMED}type: scoring\n`,
  'statement/problem.en.md': 'Double $n$.\n\n![A row](row.png)\n',
  'statement/row.png': 'picture',
  ...testsOf({ 'sample/1': 1, 'secret/a/2': 2, 'secret/a/3': 3, 'secret/b/4': 4, 'secret/c/5': 5, 'secret/c/6': 6 }),
  'data/secret/a/test_group.yaml': 'max_score: 20\ninput_validator_args: ["3"]\n',
  'data/secret/b/test_group.yaml': 'max_score: 30\nrequire_pass: [secret/a]\n',
  'data/secret/c/test_group.yaml': 'max_score: 50\nscore_aggregation: sum\n',
  'input_validators/range/run': TWICE['input_validators/range/run']!,
  'submissions/accepted/good.sh': doubling(),
  'submissions/wrong_answer/early.sh': doubling('3) echo 0;;'),
  'submissions/rejected/late.sh': doubling('5) exit 1;;'),
};

test('points, required groups and validator arguments survive a trip to legacy and back', async () => {
  const source = folderWith(GROUPED);
  const before = await outcomes(source);
  expect(before).toMatchObject({ good: { score: 100 }, early: { score: 50 }, late: { score: 75 } });
  const legacy = await exported(source, 'legacy');
  expect(await outcomes(legacy.out)).toEqual(before);
  expect(legacy.texts).toHaveProperty(['submissions/partially_accepted/late.sh']);
  expect(legacy.texts['data/secret/a/testdata.yaml']).toContain('input_validator_flags: "3"');
  expect(legacy.texts['problem_statement/problem.en.tex']).toMatch(
    /problemname\{Twice\}[^]*includegraphics.*\{row.png\}/,
  );
  expect(await outcomes((await exported(legacy.out, '2025-09')).out)).toEqual(before);
  expect(await outcomes((await exported(source, '2025-09')).out)).toEqual(before);
});

test('a DOMjudge zip has the figures in its page, a time limit, and the same verdicts', async () => {
  const { out, texts, notes, needsNode } = await exported(folderWith(GROUPED), 'domjudge');
  expect(texts['problem.html']).toContain(`data:image/png;base64,${btoa('picture')}`);
  expect(texts['domjudge-problem.ini']).toBe('timelimit = 2\n');
  expect([needsNode, notes.join()]).toEqual([false, expect.stringContaining('the points are left out')]);
  expect(await outcomes(out)).toMatchObject({
    good: { verdict: 'AC' },
    early: { verdict: 'WA' },
    late: { verdict: 'RE' },
  });
});

test('an output validator, its flags, constants and the credits reach every format', async () => {
  const source = twiceWith({
    'problem.yaml': `${TIMED}constants: {two: 2}\nlicense: cc0\ncredits: {authors: [Ann], testers: [Bo]}\nsource: {name: Cup, url: 'https://example.org'}\n`,
    'data/sample/test_group.yaml': 'output_validator_args: [loose]\n',
    'data/secret/test_group.yaml': 'output_validator_args: [loose]\n',
    'output_validator/run': sh('read got; [ "$4" = loose ] && [ $((got % {{two}})) = 0 ] && exit 42; exit 43'),
    'submissions/accepted/even.sh': sh('echo {{two}}'),
    'submissions/wrong_answer/odd.sh': sh('echo 1'),
    'attachments/tool.txt': 'tool',
  });
  for (const format of ['2025-09', 'legacy', 'domjudge'] as const) {
    const { out, texts, notes } = await exported(source, format);
    expect(await outcomes(out)).toMatchObject({ even: { verdict: 'AC' }, odd: { verdict: 'WA' } });
    expect(texts['attachments/tool.txt']).toBe('tool');
    if (format === '2025-09') continue;
    expect(parse(texts['problem.yaml']!)).toMatchObject({ author: 'Ann', source: 'Cup', license: 'cc0' });
    expect(notes.join()).toContain('credits.testers');
  }
});

test.each<[FormatName, Files, string]>([
  ['domjudge', { 'include/default/lib.h': '' }, 'include/'],
  ['legacy', { 'data/secret/2.yaml': 'args: [x]' }, 'arguments to a solution'],
  ['domjudge', { 'data/secret/2.yaml': 'output_validator_args: [case_sensitive]' }, 'different arguments'],
  ['domjudge', testsOf({ 'secret/a-b': 5, 'secret/a/b': 6 }), 'data/secret/a-b.in'],
  [
    '2025-09',
    {
      'problem.yaml': 'type: scoring',
      '.timelimit': '1',
      'data/secret/testdata.yaml': 'grader_flags: max\non_reject: continue',
    },
    'its score is not a sum of groups',
  ],
])('what %s cannot keep is refused by name', async (format, files, words) => {
  await expect(exported(twiceWith({ 'problem.yaml': TIMED, ...files }), format)).rejects.toThrow(words);
});

test('a sample that is shown in another form is exported once, with a remark where that form has no place', async () => {
  const source = twiceWith({ 'problem.yaml': TIMED, 'data/sample/1.in.statement': 'one\n' });
  expect((await exported(source, '2025-09')).texts['data/sample/1.in.download']).toBe('one\n');
  for (const format of ['legacy', 'domjudge'] as const) {
    const { texts, notes } = await exported(source, format);
    expect([texts['data/sample/1.in'], notes.join()]).toEqual(['1\n', expect.stringContaining('1.in.statement')]);
  }
});

test.each<[FormatName, string, string]>([
  ['2025-09', TIMED, 'output_validator/check.hs'],
  ['legacy', 'validation: custom', 'output_validators/check/check.hs'],
])('a %s package keeps an output validator that cannot be run here', async (format, yaml, path) => {
  const source = twiceWith({ 'problem.yaml': yaml, '.timelimit': '2', [path]: 'main = undefined' });
  expect((await exported(source, format)).texts[path]).toBe('main = undefined');
});

test('a link out of the package is not published', async () => {
  const source = twiceWith({ 'problem.yaml': TIMED, 'statement/problem.en.md': '![x](x.png)' });
  symlinkSync(fileWith('private.png', 'private'), join(source, 'statement/x.png'));
  for (const format of ['2025-09', 'legacy', 'domjudge'] as const) {
    const { texts, notes } = await exported(source, format);
    expect(Object.values(texts).join()).not.toMatch(new RegExp(`private|${btoa('private')}`));
    expect(notes.join()).toContain('x.png');
  }
});

test('not even --force replaces the package that is exported', async () => {
  const { out } = await exported(twiceWith({ 'problem.yaml': TIMED }), '2025-09');
  const before = readFileSync(join(out, 'problem.yaml'), 'utf8');
  for (const place of [out, join(out, '..'), join(out, 'data/more')]) {
    const { exitCode } = await grundy(['export', out, '--format', 'legacy', '--out', place, '--force']);
    expect(exitCode).toBe(2);
  }
  expect(readFileSync(join(out, 'problem.yaml'), 'utf8')).toBe(before);
});

test('an export says where BAPCtools cannot read the statement, and gives legacy the plain form of a title', async () => {
  const withStatement = (name: string, text: string) =>
    twiceWith({ 'problem.yaml': TIMED.replace('Twice', 'R & D'), [`statement/${name}`]: text });
  const markdown = await exported(withStatement('problem.en.md', 'Double $n$.\n'), '2025-09');
  expect(markdown.notes).toContainEqual(expect.stringContaining('BAPCtools cannot read a statement in Markdown'));
  const latex = await exported(withStatement('problem.en.tex', '\\problemname{}\nDouble $n$.\n'), 'legacy');
  expect(latex.texts['problem_statement/problem.en.tex']).toContain('{R \\& D}\n%% plainproblemname: R & D\nDouble');
});
