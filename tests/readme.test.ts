import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { listFiles } from '../checker/files.js';
import { ownFile } from '../checker/own-files.js';
import { grundy } from './support/cli.js';
import { folderWith, ownText } from './support/files.js';

const readme = ownText('README.md');
const commands = [...readme.matchAll(/^npx grundy (.*?) *(?:#.*)?$/gm)].map(([, args]) => args!);

test('npm start shows the table, the gap and what to try next, on about one screen', async () => {
  const { stdout } = await execa('npm', ['start', '--silent'], { cwd: ownFile('.') });
  expect(stdout).toMatch(
    /^grundy +AC[^]*^backtracking +AC.*TLE[^]*^g grundy +[\d,]{5,} cells[^]*^b backtracking +[12]\d cells[^]*^Try next/m,
  );
  expect(stdout.split('\n').length).toBeLessThan(40);
});

test.each(commands)('grundy %s works as the README says', async (args) => {
  const { exitCode, stdout } = await grundy(split(args), { cwd: folderWith() });
  const shown = new RegExp(`${args}.*\\n\`\`\`\\n\\n\`\`\`\\n([^\`]*)`).exec(readme)?.[1];
  expect(exitCode).toBe(args.startsWith('stress') ? 1 : 0);
  if (shown !== undefined) expect(stdout).toContain(shown);
});

test('every link between the pages leads to a file', () => {
  const pages = ['README.md', ...listFiles(ownFile('docs')).map((name) => `docs/${name}`)];
  const links = pages.flatMap((page) =>
    [...ownText(page).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path!)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(ownFile(path)))).toEqual([]);
});
