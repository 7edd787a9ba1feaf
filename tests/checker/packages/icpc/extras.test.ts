import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPackage } from '../../../../checker/packages/open.js';
import { Obstacles } from '../../../../checker/packages/icpc/remarks.js';
import { fileWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, twiceWith, type Files } from './packages.js';

const workspace = sharedWorkspace();
const manifestAt = async (place: string) => (await openPackage(workspace.runner, place)).untimed.manifest;
const manifestOf = (files: Files) => manifestAt(twiceWith(files));
const compiled = (start: string) => Buffer.concat([Buffer.from(start, 'hex'), Buffer.alloc(60)]);
const [WINDOWS, NATIVE] = [compiled('4d5a9000'), compiled(process.platform === 'darwin' ? 'cffaedfe' : '7f454c46')];

test('what a compiler or an editor left among the submissions never becomes the model', async () => {
  const { solutions, notes } = await manifestOf({
    'submissions/accepted/a.exe': WINDOWS,
    'submissions/accepted/a.out': NATIVE,
    'submissions/accepted/a.sh.bak': doubling(),
    'submissions/accepted/b.c': 'int main() {}',
    'submissions/wrong_answer/alone': NATIVE,
    'submissions/wrong_answer/alone.exe': WINDOWS,
    'input_validators/range.exe': WINDOWS,
  });
  expect(solutions.map(({ program, role }) => `${program.name} ${role}`)).toEqual([
    'accepted/b.c reference',
    'accepted/good.sh correct',
    'wrong_answer/alone wrong',
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/^input_validators\/range.exe is left out: it is not source code.*a.exe.*a.out.*alone.exe/),
    'submissions/accepted/a.sh.bak is left out: it is a backup copy.',
  ]);
});

test('a template among the validators is left out', async () => {
  expect((await manifestOf({ 'output_validators/validate.ctd.template': 'EOF' })).notes).toContain(
    'output_validators/validate.ctd.template is left out: it is a template, not a program.',
  );
});

test('only names are joined into one line, never clauses', () => {
  const unusable = (name: string, ending: string) => `${name} cannot be run because its language (${ending}) is odd`;
  const clauses = ['a', 'b'].map((name) => `require_pass names ${name}, which is not a group`);
  expect(new Obstacles([unusable('a', '.x'), unusable('b', '.x'), unusable('c', '.y'), ...clauses]).phrases).toEqual([
    `${unusable('a', '.x')}, and the same is true of b`,
    unusable('c', '.y'),
    ...clauses,
  ]);
});

test('one fact about many files gets one line', async () => {
  const scripts = Array.from({ length: 11 }, (_, index) => [`data/gen${index + 10}.py`, '']);
  const { notes } = await manifestOf({
    ...Object.fromEntries(scripts),
    ...{ 'data/secret/2 copy.in': '', 'data/secret/3 copy.in': '', 'data/secret/8.in': '', 'data/secret/9.in': '' },
  });
  expect(notes).toEqual([
    expect.stringMatching(/^data\/gen10.py is not read: .* The same is true of data\/gen11.py, .* and 2 more\.$/),
    expect.stringMatching(/^data\/secret\/2 copy.in is left out: .* The same is true of data\/secret\/3 copy.in\.$/),
    'It cannot be judged: data/secret/8.in has no .ans file, and the same is true of data/secret/9.in.',
  ]);
});

test.each([
  ['', '\\problemname{Twice as Much}\nText {more}.', 'Twice as Much'],
  ['', "% \\problemname{Old}\n\\problemname {Caf\\'e \\& \\emph{Tea}\n  Time}", 'Café & Tea Time'],
  ['', '\\problemname{$2 \\cdot x$}\r\n%% plainproblemname: 2x\r\n', '2x'],
  ['name: Stated', '\\problemname{Other}', 'Stated'],
  ['', '\\problemname{}', expect.stringMatching(/^case-/)],
])('the title of a legacy package (%#)', async (yaml, latex, title) => {
  const files = { 'problem.yaml': yaml, 'problem_statement/problem.tex': latex };
  expect((await manifestOf(files)).title).toEqual(title);
});

test('attachments are listed, but not a link to a secret or out of the package', async () => {
  const place = twiceWith({ 'attachments/tool.py': 'tool', 'attachments/templates/cpp/a.cpp': 'start' });
  symlinkSync('../data/sample/1.in', join(place, 'attachments/sample.in'));
  symlinkSync('../data/secret/2.ans', join(place, 'attachments/answer'));
  symlinkSync(fileWith('private', ''), join(place, 'attachments/outside'));
  const { attachments, notes } = await manifestAt(place);
  expect(attachments!.map(({ name, path }) => [name, readFileSync(path, 'utf8')])).toEqual([
    ['sample.in', '1\n'],
    ['templates/cpp/a.cpp', 'start'],
    ['tool.py', 'tool'],
  ]);
  expect(notes).toEqual([
    'attachments/answer is not given to solvers: it is a link to a secret file.',
    'attachments/outside is not given to solvers: it does not lead to a file in the package.',
  ]);
});

test('a link out of the package may lead to shared code or tests, and to nothing else', async () => {
  const place = twiceWith({ 'data/secret/9.ans': '2\n' });
  symlinkSync(fileWith('shared.in', '1\n'), join(place, 'data/secret/9.in'));
  expect((await manifestAt(place)).notes).toContainEqual(expect.stringContaining('Links lead out of the package'));
  symlinkSync(fileWith('diary', 'private'), join(place, 'submissions/accepted/notes.txt'));
  await expect(manifestAt(place)).rejects.toThrow(/notes.txt, a link, leads out of the package to .*diary/);
});
