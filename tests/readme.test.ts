import { cpSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { listFiles } from '../checker/common/files.js';
import { ownFile } from '../checker/common/own-files.js';
import { grundy } from './support/cli.js';
import { folderWith, ownText } from './support/files.js';
import { IS_SWEEP } from './support/sweep.js';

const readme = ownText('README.md');
const commands = [...readme.matchAll(/^npx grundy (.*?) *(?:#.*)?$/gm)].map(([, args]) => args!);

test.runIf(IS_SWEEP).each(commands)('grundy %s works as the README says', async (args) => {
  const cwd = folderWith();
  cpSync(ownFile('examples'), join(cwd, 'examples'), { recursive: true });
  const [name, ...rest] = split(args);
  const running = grundy([name!, ...rest, ...(name === 'serve' ? ['--port', '0'] : [])], { cwd });
  if (name === 'serve') running.stdout!.once('data', () => running.kill('SIGINT'));
  const { exitCode, stdout } = await running;
  expect(exitCode).toBe(['stress', 'audit'].includes(name!) ? 1 : 0);
  const shown = new RegExp(`${args}.*\\n\`\`\`\\n\\n\`\`\`\\n([^\`]*)`).exec(readme)?.[1] ?? '';
  // "…" stands for what differs from run to run.
  for (const part of shown.split('…')) expect(stdout).toContain(part);
});

test('every link between the pages leads to a file', () => {
  const pages = ['README.md', ...listFiles(ownFile('docs')).map((name) => `docs/${name}`)];
  // What stands in backticks is an example, and no link.
  const prose = (page: string) => ownText(page).replace(/`[^`\n]*`/g, 'code');
  const links = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path!)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(ownFile(path)))).toEqual([]);
});
