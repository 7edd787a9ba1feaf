import { expect, test } from 'vitest';
import { doubling, sh } from '../checker/packages/icpc/packages.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';

const cwd = folderWith({
  'none/1.in': '1\n',
  'some/1.in': '1\n',
  'some/1.ans': '2\n',
  'some/2.in': '2\n',
  'n.shape': 'n:1..9\n',
  'twice.sh': doubling(),
  'silent.sh': sh('true'),
  'crash.sh': sh('exit 3'),
});

test('with no answer at all, nothing is earned and the exit status is 2', async () => {
  expect(await grundyJson(['judge', 'none', 'twice.sh'], { cwd })).toMatchObject({
    exitCode: 2,
    results: [{ verdict: 'JE', score: 0, asExpected: false, tests: [{ isUnchecked: true, score: 0 }] }],
  });
  const { stdout, exitCode } = await grundy(['judge', 'n.shape', 'twice.sh', '--tests', 'none'], { cwd });
  expect({ stdout, exitCode }).toEqual({ stdout: expect.stringMatching(/twice.sh +unchecked .* 0\n/), exitCode: 2 });
});

test('a crash needs no answer to be found', async () => {
  const report = await grundyJson(['judge', 'none', 'crash.sh'], { cwd });
  expect(report).toMatchObject({ exitCode: 1, results: [{ verdict: 'RE', score: 0 }] });
});

test.each([
  ['judge', 'none', 'twice.sh'],
  ['generate', 'n.shape', '--out', 'made'],
])('%s refuses a reference that never prints', async (...args) => {
  const { stderr, exitCode } = await grundy([...args, '--reference', 'silent.sh'], { cwd });
  expect({ stderr, exitCode }).toEqual({ stderr: expect.stringContaining('printed nothing for any'), exitCode: 2 });
});

test('only the checked tests earn points', async () => {
  const report = await grundyJson(['judge', 'some', 'twice.sh'], { cwd });
  expect(report).toMatchObject({ exitCode: 0, unchecked: ['2'], results: [{ verdict: 'AC', score: 50 }] });
});

test('in a folder of several problems, each solution is judged on its own tests', async () => {
  const contest = folderWith({
    ...{ 'A.sh': doubling(), 'A_input0.txt': '1\n', 'A_output0.txt': '2\n' },
    ...{ 'B.sh': sh('echo b'), 'B_input0.txt': '1\n', 'B_output0.txt': 'b\n' },
    ...{ 'C.py': '', 'C_input0.txt': '1\n', 'C_output0.txt': 'c\n' },
  });
  const { stdout, stderr, exitCode } = await grundy(['judge', '.', 'A.sh', 'B.sh'], { cwd: contest });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/A_input0 +AC .*\nB_input0 +AC .*\npassed +1 of 1 +1 of 1\n/);
  expect(stderr).toContain('Left out: 1 test named after C.py.');
});
