/** What macOS and Windows lack, staged on this machine. */
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa, execaSync } from 'execa';
import { afterEach, expect, test, vi } from 'vitest';
import { NO_TOOLS } from '../../../../checker/programs/languages/own-tools.js';
import { findBrowser } from '../../../../scripts/commands/handout/print-pdf.js';
import { Workspace } from '../../../../scripts/workspace/workspace.js';
import { grundy } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';

const ONE_TEST = { 'tests/1.in': '1\n', 'tests/1.ans': '1\n' };

afterEach(() => vi.unstubAllEnvs());

testWith('gcc', 'python3')("with macOS's stack, a full stack is RE with a note", async () => {
  const solutions = {
    'deep.c':
      'int dive(int n) { volatile int kept[25]; kept[0] = n; return dive(n + 1) + kept[0]; } int main() { return dive(0); }',
    'raises.py': 'import resource\nresource.setrlimit(resource.RLIMIT_STACK, (1 << 29, 1 << 29))',
    // The judge cannot tell whether a ready program filled its stack, as it cannot for any program on a Mac.
    ready: '#!/bin/sh\nkill -SEGV $$',
    'fails.py': 'print(1 // 0)',
  };
  const judge = [
    process.execPath,
    process.env.GRUNDY_TEST_MAIN!,
    'judge',
    'tests',
    ...Object.keys(solutions),
    '--json',
  ];
  const cwd = folderWith({ ...ONE_TEST, ...solutions });
  const { stdout } = await execa('sh', ['-c', 'ulimit -s 65520; exec "$@"', 'sh', ...judge], { cwd, reject: false });
  const noted = { verdict: 'RE', message: expect.stringMatching(/Note: .* at most 64 MiB of stack/) };
  expect(JSON.parse(stdout).results).toMatchObject([
    ...[noted, noted, noted],
    { verdict: 'RE', message: expect.not.stringContaining('stack') },
  ]);
});

/** Flags that give g++ its own library, as links, without bits/stdc++.h. */
function libraryWithoutHeader() {
  const { stderr } = execaSync('g++', ['-E', '-v', '-x', 'c++', '/dev/null']);
  const copies = stderr.match(/(?<=^ )\/\S*c\+\+\/\S+$/gm)!.map((folder) => {
    const copy = folderWith();
    execaSync('cp', ['-Rs', ...readdirSync(folder).map((name) => join(folder, name)), copy]);
    for (const path of readdirSync(copy, { recursive: true, encoding: 'utf8' }))
      if (path.endsWith('stdc++.h')) rmSync(join(copy, path));
    return copy;
  });
  return ['-nostdinc++', ...copies.flatMap((copy) => ['-isystem', copy])];
}

testWith('g++')("bits/stdc++.h is the compiler's own, or else ours", async () => {
  const source = `#include <bits/stdc++.h>
int main() {
#ifdef _GLIBCXX_CTGMATH
  std::cout << "own";
#endif
  std::cout << std::setw(2) << std::unordered_set<int>{1, 2, 2}.size() << std::__gcd(12, 18) << INT8_MAX;
}`;
  const outputWith = async (compilerFlags: string[]) => {
    await using workspace = new Workspace(new AbortController().signal, 1, false, undefined, {
      ...NO_TOOLS,
      compilerFlags,
    });
    const build = await workspace.runner.build({ name: 'mine', path: fileWith('mine.cpp', source) });
    const limits = { timeSeconds: 5, memoryMiB: 256, outputMiB: 1 };
    return String((await workspace.runner.run(build, limits, new Uint8Array())).output);
  };
  const flags = libraryWithoutHeader();
  expect(await outputWith(['-std=c++11'])).toBe('own 26127');
  expect(await outputWith([...flags, '-std=c++11'])).toBe(' 26127');
  expect(await outputWith(flags)).toBe(' 26127');
});

test("--pdf finds Chrome among a Mac's applications", () => {
  const place = 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const home = folderWith({ [place]: '' });
  chmodSync(join(home, place), 0o755);
  vi.stubEnv('HOME', home);
  vi.stubEnv('PATH', dirname(fileWith('nothing', '')));
  expect(findBrowser()).toMatch(new RegExp(`/${place}$`));
});

test('on Windows, a command that runs programs says how to use WSL, and the others work', async () => {
  // Late, so that libraries still load their code for this system.
  const pretend = `
const on = process.on;
process.on = (name, ...rest) => {
  if (name === 'SIGINT') Object.defineProperty(process, 'platform', { value: 'win32' });
  return on.call(process, name, ...rest);
};`;
  const options = {
    cwd: folderWith({ ...ONE_TEST, 'mine.js': 'console.log(1)' }),
    env: { NODE_OPTIONS: `--import ${fileWith('windows.mjs', pretend)}` },
  };
  for (const args of [
    ['judge', 'tests', 'mine.js'],
    ['stress', 'mine.js', '--generator', 'mine.js', '--reference', 'mine.js'],
  ])
    expect(await grundy(args, options)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('wsl --install'),
    });
  expect(await grundy(['list'], options)).toMatchObject({ exitCode: 0 });
});
