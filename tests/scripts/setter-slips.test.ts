import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doubling, MODERN, sh, testsOf } from '../checker/packages/icpc/packages.js';
import { grundy, grundyJson } from '../support/cli.js';
import { fileWith, folderWith } from '../support/files.js';

const packageWith = (files: Record<string, string>) =>
  folderWith({
    'problem.yaml': `${MODERN.replace('Twice', 'Café & Co')}limits:\n  time_limit: 1\n`,
    'statement/problem.en.tex': "\\problemname{Caf\\'e \\& Co}\nDouble it.\n",
    'submissions/accepted/a.sh': doubling(),
    ...testsOf({ 'sample/1': 1, 'secret/9': 9 }),
    ...files,
  });

test('an export warns of a test that the shape no longer allows', async () => {
  const notesWith = async (shape: string) => {
    const out = join(folderWith(), 'twice');
    const place = packageWith({ 'generators/input.shape': shape });
    return (await grundyJson(['export', place, '--format', '2025-09', '--out', out])).notes.join();
  };
  expect(await notesWith('n:1..5\n')).toMatch(/refuses 1 test. The first is secret\/9.*at most 5/);
  expect(await notesWith('n:1..9\n')).not.toContain('refuses');
});

test('a title in the statement that differs from that in problem.yaml gets a remark', async () => {
  const renamed = packageWith({ 'statement/problem.en.tex': '\\problemname{Twice}\nDouble it.\n' });
  expect((await grundy(['show', renamed])).stderr).toContain('calls the problem "Twice"');
  expect((await grundy(['show', packageWith({})])).stderr).toBe('');
});

test("--fix mends line ends and stray spaces, if the package's validator then accepts the file", async () => {
  const place = packageWith({ 'input_validators/v/run': sh('grep -qx 7 && exit 42; exit 43') });
  const [untidy, wrong] = [fileWith('a.in', '7 \r\n'), fileWith('b.in', '8 ')];
  expect((await grundyJson(['validate', place, untidy, wrong, '--fix'])).files).toMatchObject([
    { fixed: true },
    { valid: false },
  ]);
  expect([untidy, wrong].map((path) => readFileSync(path, 'utf8'))).toEqual(['7\n', '8 ']);
});
