import { cpSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { listFiles } from '../checker/files.js';
import { ownFile } from '../checker/own-files.js';
import { grundy } from './support/cli.js';
import { folderWith, ownText } from './support/files.js';

const readme = ownText('README.md');
const commands = [...readme.matchAll(/^npx grundy (.*?) *(?:#.*)?$/gm)].map(([, args]) => args!);

test.each(commands)('grundy %s works as the README says', async (args) => {
  const cwd = folderWith();
  cpSync(ownFile('examples'), join(cwd, 'examples'), { recursive: true });
  const { exitCode, stdout } = await grundy(split(args), { cwd });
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
