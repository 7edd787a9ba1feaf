import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doubling, MODERN, sh, SPIN, twiceWith } from '../checker/packages/icpc/packages.js';
import { grundy, grundyJson } from '../support/cli.js';
import { fileWith, folderWith } from '../support/files.js';

const place = twiceWith({
  'problem.yaml': `${MODERN}limits: {time_limit: 0.2, time_resolution: 0.1}`,
  'submissions/time_limit_exceeded/both.sh': doubling(`2) ${SPIN};; 4) echo 0;;`),
  'submissions/accepted/other.kt': '',
});

test.concurrent('judge shows that a slow submission is also wrong, and names what it left out', async () => {
  const { stdout, stderr, exitCode } = await grundy(['judge', place]);
  expect(stdout).toContain('both.sh: TLE on secret/2; WA on secret/4');
  expect(stdout).toContain('but only AC or TLE is permitted');
  expect(stderr).toContain('other.kt is not judged');
  expect(exitCode).toBe(1);
});

test.concurrent("validate takes the package's own tests, and other files", async () => {
  const { files, exitCode } = await grundyJson(['validate', place, place, fileWith('large.in', '101\n')]);
  expect(files.map(({ valid }: { valid: boolean }) => valid)).toEqual([true, true, true, true, false]);
  expect(exitCode).toBe(1);
});

test.concurrent("check judges an output by the test's answer file", async () => {
  const result = await grundyJson(['check', place, join(place, 'data/secret/3.in'), fileWith('mine.out', '7\n')]);
  expect(result).toMatchObject({ verdict: 'WA', message: expect.stringContaining('expected "6"') });
});

test.concurrent('stress finds a fault that the tests miss', async () => {
  const cwd = folderWith({ mine: doubling('9) echo 0;;'), generator: sh('echo $1') });
  const { counterexample } = await grundyJson(['stress', place, 'mine', '--generator', 'generator'], { cwd });
  expect(counterexample).toMatchObject({ input: '9\n', expected: '18\n', verdict: 'WA' });
});

test.concurrent('a command for games says that a package will not do', async () => {
  expect(await grundy(['drill', place])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('is an ICPC package'),
  });
});
