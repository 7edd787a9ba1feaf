import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doubling, MODERN, sh, testsOf } from '../checker/packages/icpc/packages.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';

test('--fix adds a test beside the old ones or under --out, and only errors make the status 1', async () => {
  // With no validator no shape is guessed, so only the generator gives inputs.
  const problem = folderWith({
    'problem.yaml': `${MODERN}limits:\n  time_limit: 2\n`,
    'submissions/accepted/twice.sh': doubling(),
    ...testsOf({ 'secret/1': 1 }),
  });
  const taken = 'audit-secret-stops-seven.in';
  const cwd = folderWith({
    'theirs/1.in': '1\n',
    [`theirs/${taken}`]: '2\n',
    'seven.sh': doubling('7) echo 0;;'),
    'gen.sh': sh('echo $(($1 % 8))'),
  });
  const args = [
    'audit',
    problem,
    '--tests',
    'theirs',
    '--wrong',
    'seven.sh',
    '--generator',
    'gen.sh',
    '--mutants',
    '0',
  ];

  const before = await grundyJson(args, { cwd });
  expect(before.exitCode).toBe(1);
  expect(before.findings[0]).toMatchObject({ kind: 'wrong-solution-passes', severity: 'error', input: '7\n' });

  expect(await grundyJson([...args, '--fix', '--out', 'gen.sh/below'], { cwd })).toMatchObject({
    findings: before.findings,
    added: [],
    saveError: expect.stringContaining('not a directory'),
    exitCode: 2,
  });

  const apart = await grundy([...args, '--fix', '--out', 'new'], { cwd });
  expect(apart.stdout).toContain('Only the new tests are there');
  expect(readdirSync(join(cwd, 'new'))).toEqual(['audit-secret-stops-seven.ans', taken]);
  expect(readdirSync(join(cwd, 'theirs'))).toHaveLength(2);

  const fixed = await grundyJson([...args, '--fix'], { cwd });
  expect(fixed).toMatchObject({ exitCode: 0, added: ['theirs/audit-secret-stops-seven-2.in'] });
  expect(readFileSync(join(cwd, 'theirs', taken), 'utf8')).toBe('2\n');
  expect(readFileSync(join(cwd, 'theirs/audit-secret-stops-seven-2.ans'), 'utf8')).toBe('14\n');
});

test('--fix with no folder to add to is refused', async () => {
  const { exitCode, stderr } = await grundy(['audit', 'treblecross', '--fix']);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('--tests DIR or --out DIR');
});
