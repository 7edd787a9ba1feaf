import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { solutionFilesOf } from '../../../../../checker/packages/game/export/programs.js';
import { Workspace } from '../../../../../scripts/workspace/workspace.js';
import { fileWith } from '../../../../support/files.js';

test.each([
  ['nim', '1\nNORMAL 2 3 5\n', 'WINNING 3 3\n'],
  ['node-kayles', '1\n2 0\n', 'LOSING\n'],
  ['staircase-nim', '2\n1\n2\n2\n0 2\n', 'First\nSecond\n'],
])('the exported reference of %s is short, shows its source, and still runs', async (id, input, output) => {
  await using workspace = new Workspace(new AbortController().signal, 1);
  const { solutions } = (await workspace.problem(id)).manifest;
  const [{ content }] = await solutionFilesOf(solutions.find(({ program }) => program.name === 'grundy')!);
  expect(content.length).toBeLessThanOrEqual(60 * 1024);
  expect(content).toContain('// This is grundy.ts.');
  expect(execFileSync(process.execPath, [fileWith('main.cjs', content)], { input, encoding: 'utf8' })).toBe(output);
});
