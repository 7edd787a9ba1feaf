import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import yargs from 'yargs';
import { COMMANDS } from '../../scripts/cli/commands.js';
import { grundy } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

test.each(COMMANDS)('the help of $name has an example', async ({ name, load }) => {
  expect(await (await load()).command.options(yargs().scriptName('grundy').wrap(null)).getHelp()).toMatch(
    new RegExp(`Examples:[^]*grundy ${name}`),
  );
});

test.each([
  [['jugde', 'nim'], 'did you mean "judge"?'],
  [['show', 'trebelcross'], 'did you mean "treblecross"?'],
  [['show', 'kayles'], 'did you mean "node-kayles"?'],
  [['judge', 'nim', '--time-limt=1'], 'did you mean "--time-limit"?'],
  [['export', 'nim', '--fromat', 'legacy', '--out', 'x'], 'did you mean "--format"?'],
])('grundy %j gets a suggestion', async (args, suggestion) => {
  expect(await grundy(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(suggestion) });
});

testWith('bash')('bash completes commands, problems and flags', async () => {
  const main = process.env.GRUNDY_TEST_MAIN!;
  const bin = folderWith({ grundy: `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n` });
  chmodSync(join(bin, 'grundy'), 0o755);
  const script = `eval "$(grundy completion)"
    try() { COMP_WORDS=(grundy "$@"); COMP_CWORD=$#; _grundy_yargs_completions; echo "\${COMPREPLY[*]}"; }
    try st; try judge treb; try judge nim --t; try judge nim mi`;
  const { stdout } = await execa('bash', ['-c', script], {
    env: { PATH: `${bin}:${process.env.PATH}`, SHELL: '/bin/bash' },
  });
  expect(stdout.split('\n')).toEqual(['stress', 'treblecross', '--tests --time-limit', '']);
});

test('the help names each command once, under those who use it', async () => {
  const { stdout } = await grundy(['--help']);
  expect(stdout).toMatch(/For students:\n {2}stress [^]*For problem setters:\n {2}new [^]*For coaches:\n {2}serve /);
  expect(String(stdout).match(/(?<=^ {2})\w+(?= {2})/gm)).toEqual(COMMANDS.map(({ name }) => name));
  expect((await grundy(['show', '--help'])).stdout).toMatch(/^grundy show <problem>\n\nShow a problem's statement/);
});

test('a flag that turns something off is not taken for the mistyped one', async () => {
  const { stderr } = await grundy(['handout', 'nim', '--no-charts', '--otu', 'pages']);
  expect(stderr).toContain('no flag --otu');
});
