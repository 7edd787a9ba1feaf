import { expect, test, vi } from 'vitest';
import { buildContestants } from '../../../../checker/judging/judge/contestants.js';
import type { Program } from '../../../../checker/programs/program.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { grundyJson } from '../../../support/cli.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { code, polygonWith } from '../polygon/packages.js';
import { twiceWith } from './packages.js';

const workspace = sharedWorkspace();
const withPypy = testWith('pypy3');
const NAME = 'import sys\nprint(sys.implementation.name)\n';
const open = (place: string) => workspace.problem(place, { timeLimit: 10 });

async function printedBy(program: Program) {
  const [built] = (await buildContestants(workspace.runner, [{ program }])).contestants;
  if (!built || !('build' in built)) return 'CE';
  const limits = { timeSeconds: 10, memoryMiB: 1024, outputMiB: 1 };
  return Buffer.from((await workspace.runner.run(built.build, limits, new Uint8Array())).output)
    .toString()
    .trim();
}

withPypy("an ICPC package's solutions and the user's run with PyPy, unless it lacks what they need", async () => {
  const { manifest, protocol } = await open(
    twiceWith({
      'submissions/accepted/a/main.py': `import own\n${NAME}`,
      'submissions/accepted/a/own.py': 'import collections.abc',
    }),
  );
  expect(await printedBy(manifest.solutions[0]!.program)).toBe('pypy');
  const mine = (text: string) => printedBy(protocol.prepare({ name: 'mine.py', path: fileWith('mine.py', text) }));
  expect(await mine(NAME)).toBe('pypy');
  expect(await mine(`def unused():\n  import not_for_pypy\n${NAME}`)).toBe('cpython');
  expect(await mine('print(')).toBe('CE');
});

withPypy('--python comes before PyPy', async () => {
  const mine = fileWith('mine.py', 'import sys\nprint(2 * int(input()) * (sys.implementation.name == "cpython"))');
  const { results } = await grundyJson(['judge', twiceWith(), mine, '--time-limit', '10', '--python', 'python3']);
  expect(results[0].verdict).toBe('AC');
});

withPypy('a Polygon solution runs with the Python of its type', async () => {
  const { manifest } = await open(
    polygonWith({
      solutions: code('solution', 'solutions/fast.py', 'tag="accepted"', 'python.pypy3-64'),
      files: { 'solutions/main.py': NAME, 'solutions/fast.py': NAME },
    }),
  );
  expect(await Promise.all(manifest.solutions.map(({ program }) => printedBy(program)))).toEqual(['cpython', 'pypy']);
});

test('without PyPy, a package with a solution in Python gets a remark', async () => {
  const place = twiceWith({ 'submissions/accepted/a.py': NAME });
  const problem = await workspace.presented(place);
  vi.stubEnv('PATH', folderWith());
  const { manifest } = await problem.forJudging(1).finally(() => vi.unstubAllEnvs());
  expect(manifest.notes).toEqual([expect.stringContaining('pypy3 is not installed')]);
});
