/** Packages that are nearly right. */
import { expect, test } from 'vitest';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeFiles, MODERN, testsOf, TWICE, twiceWith, type Files } from './packages.js';

const workspace = sharedWorkspace();
const open = (files: Files) => workspace.problem(twiceWith(files), { timeLimit: 5 });

test.each([
  ['output_validator.py', '', 'output_validator.py is not read'],
  ['submissions.yaml', '', 'submissions.yaml is not read'],
  ['submissions/submissions.yml', '', 'submissions.yml is not read'],
  ['output_validator/.gitkeep', '', 'output_validator is not used'],
  ['include/pyton3/lib.py', '', 'include/pyton3 is not read'],
  ['include/lib.py', '', 'include/lib.py is not read'],
  ['data/sample/1.out', '3\n', 'differs from data/sample/1.out'],
  ['data/sample/1.ans', '\uFEFF2\n', 'byte order mark at the start of data/sample/1.ans'],
])('%s gets a remark', async (name, text, remark) => {
  expect((await open({ [name]: text })).manifest.notes).toEqual([expect.stringContaining(remark)]);
});

test('what is in its place gets no remark', async () => {
  const files = { 'data/sample/1.out': '2', 'include/cpp/a.h': '', 'README.md': '' };
  expect((await open(files)).manifest.notes).toEqual([]);
});

test('an answer file with a byte order mark is itself a right output', async () => {
  const answer = Buffer.from('\uFEFF2\n');
  expect((await (await open({})).protocol.check({ input: Buffer.from('1\n'), answer }, answer)).verdict).toBe('AC');
});

test.each<[string, Files]>([
  ['mixes Python and C++', { 'output_validator/new.py': '', 'output_validator/old.cpp': '' }],
  ['a second document starts here', { 'problem.yaml': `${MODERN}---\nname: Again\n` }],
  [
    'data/secret/b has no test_group.yaml',
    {
      'problem.yaml': `${MODERN}type: scoring`,
      'data/secret/a/test_group.yaml': 'max_score: 100',
      ...testsOf({ 'secret/a/1': 1, 'secret/b/1': 2 }),
    },
  ],
])('a refusal says: %s', async (words, files) => {
  await expect(open(files)).rejects.toThrow(words);
});

testWith('python3')('a solution starts from its own file, unless include/ has a driver', async () => {
  const verdictWith = async (files: Files) =>
    (await judgeFiles(workspace, { ...TWICE, ...files }))['accepted/a.py']!.verdict;
  const library = { 'include/python3/main.py': 'if __name__ == "__main__": print("no driver")' };
  expect(await verdictWith({ ...library, 'submissions/accepted/a.py': 'print(2 * int(input()))' })).toBe('AC');
  const driver = { 'include/python3/__main__.py': 'import a\nprint(a.twice(int(input())))' };
  expect(await verdictWith({ ...driver, 'submissions/accepted/a.py': 'def twice(n): return 2 * n' })).toBe('AC');
});
