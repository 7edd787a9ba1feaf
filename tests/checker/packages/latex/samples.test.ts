import { expect, test } from 'vitest';
import { readPackage } from '../../../../checker/packages/open.js';
import { textsOf } from '../../../../checker/packages/icpc/statement.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { MODERN, testsOf, twiceWith } from '../icpc/packages.js';

const workspace = sharedWorkspace();

async function statementOf(ending: string, source: string) {
  const place = twiceWith({ ...testsOf({ 'sample/2': 7 }), [`statement/problem.en.${ending}`]: source });
  return textsOf(await readPackage(workspace.runner, place)).statement();
}

test.each([
  ['tex', 'A \\nextsample B', 'A, Sample 1, B, Limits, Sample 2', 0],
  ['tex', 'A \\remainingsamples B \\remainingsamples', 'A, Sample 1, Sample 2, B, Limits', 0],
  ['md', '{{nextsample}}\nA\n{{nextsample}}\nB\n{{nextsample}}', 'Sample 1, A, Sample 2, B, Limits', 1],
])('in %s, %j puts the samples in their places', async (ending, source, order, remarks) => {
  const { markdown, notes } = await statementOf(ending, source);
  expect(markdown.match(/\b[AB]\b|Sample \d|Limits/g)!.join(', ')).toBe(order);
  expect(notes).toHaveLength(remarks);
});

test('a constant that is written as in Markdown gets a remark', async () => {
  const files = { 'problem.yaml': `${MODERN}constants:\n  most: 9\n`, 'statement/problem.en.tex': '$n \\le {{most}}$' };
  const { notes } = await textsOf(await readPackage(workspace.runner, twiceWith(files))).statement();
  expect(notes).toEqual([expect.stringContaining('write \\constant{most}')]);
});

test('a plain title has no markup', async () => {
  const files = { 'problem.yaml': '', 'problem_statement/problem.tex': '\\problemname{\\textsc{Nim} \\emph{again!}}' };
  expect((await readPackage(workspace.runner, twiceWith(files))).metadata.title).toBe('Nim again!');
});

test('the title is typeset as \\problemname has it', async () => {
  expect((await statementOf('tex', '\\problemname{$T_w$ice}\nA')).markdown).toMatch(/^# \$T_w\$ice\n/);
});

test('\\problemyamlname is the name in problem.yaml', async () => {
  const { markdown, notes } = await statementOf('tex', '\\problemname{\\problemyamlname}\nSolve \\problemyamlname.');
  expect(markdown).toMatch(/^# Twice\n\nSolve Twice\./);
  expect(notes).toEqual([]);
});

test('hidden text with no end gets a remark, and a hidden title gets none', async () => {
  const { markdown, notes } = await statementOf('tex', 'A \\iffalse\n\\problemname{Old}\nsecret');
  expect(markdown).not.toContain('secret');
  expect(notes).toEqual([expect.stringContaining('\\fi is missing')]);
});
