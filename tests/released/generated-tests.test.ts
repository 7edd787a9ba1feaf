/**
 * People have exported these tests and judged classes on them, so they change only on purpose.
 * Each line of test-hashes.txt has a problem, the hash of its first subtask, and the hash of all its subtasks. The last is slow,
 * and is checked only with GRUNDY_SWEEP=1, as are most of the problems.
 * To add or change a problem: run `GRUNDY_SWEEP=1 npx vitest run tests/released/generated-tests -t ID`, copy the line that it
 * received into the file, and say why in the commit.
 */
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Test } from '../../checker/judging/package.js';
import { Workspace } from '../../scripts/workspace/workspace.js';
import { ownText } from '../support/files.js';
import { IS_SWEEP, SWEPT_GAMES } from '../support/sweep.js';

const PINNED = ownText('tests/released/test-hashes.txt')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));

function hashOf(tests: Test[]) {
  const hash = createHash('sha256');
  for (const one of tests) {
    const { input, answer } = one.load();
    hash.update(`${one.name} ${one.subtask} ${input.length} ${answer.length}\n`).update(input).update(answer);
  }
  return hash.digest('hex').slice(0, 16);
}

test.each([...new Set([...(IS_SWEEP ? PINNED.map(([id]) => id!) : []), ...SWEPT_GAMES.map(({ id }) => id)])])(
  'the tests of %s have the same names, inputs and answers',
  async (id) => {
    await using workspace = new Workspace(new AbortController().signal, 1);
    const problem = await workspace.problem(id);
    const subtasks = problem.manifest.subtasks.map(({ name }) => name);
    const line = [id, hashOf(await problem.tests.list(subtasks.slice(0, 1)))];
    if (IS_SWEEP) line.push(hashOf(await problem.tests.list(subtasks)));
    const pinned = PINNED.find(([name]) => name === id) ?? [];
    expect(line.join(' ')).toBe(pinned.slice(0, line.length).join(' '));
  },
);
