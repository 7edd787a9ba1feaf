import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith, ownText } from '../support/files.js';
import { testWith } from '../support/programs.js';

const verdictsOf = ({ results }: { results: { solution: string; verdict: string }[] }) =>
  Object.fromEntries(results.map(({ solution, verdict }) => [solution, verdict]));

testWith('g++', 'python3')(
  'a new package gets tests on which each solution has the verdict of its folder',
  async () => {
    const cwd = folderWith();
    await grundy(['new', 'pairs', '--problem'], { cwd });
    expect(await grundyJson(['generate', 'pairs'], { cwd })).toMatchObject({ exitCode: 0, faults: [], notes: [] });
    const judged = await grundyJson(['judge', 'pairs'], { cwd });
    expect([judged.exitCode, verdictsOf(judged)]).toEqual([
      0,
      { 'accepted/counting.cpp': 'AC', 'wrong_answer/overflow.cpp': 'WA', 'time_limit_exceeded/all_pairs.cpp': 'TLE' },
    ]);
  },
);

testWith('g++', 'python3')('the tree game of the guide goes from new to a DOMjudge zip', async () => {
  const cwd = folderWith();
  await grundy(['new', 'pruning', '--problem'], { cwd });
  rmSync(join(cwd, 'pruning/submissions'), { recursive: true });
  cpSync(ownFile('docs/examples/pruning'), join(cwd, 'pruning'), { recursive: true });

  const { stdout, exitCode } = await grundy(['generate', 'pruning'], { cwd });
  expect(exitCode).toBe(0);
  expect(ownText('docs/setting-problems.md')).toContain(/^pruning\/data has.*(?=^Next)/ms.exec(String(stdout))![0]);
  expect((await grundy(['validate', 'pruning'], { cwd })).exitCode).toBe(0);

  const exported = await grundyJson(['export', 'pruning', '--format', 'domjudge', '--out', 'pruning.zip'], { cwd });
  expect(exported).toMatchObject({ needsNode: false, solutions: 3, files: expect.arrayContaining(['problem.html']) });
  expect(exported.files.filter((path: string) => /\.[cm]?[jt]s$/.test(path))).toEqual([]);
  expect(verdictsOf(await grundyJson(['judge', 'pruning.zip'], { cwd }))).toEqual({
    'accepted/model.cpp': 'AC',
    'accepted/peeling.cpp': 'AC',
    'wrong_answer/first_is_parent.cpp': 'WA',
  });
});
