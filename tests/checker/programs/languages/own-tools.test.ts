import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { toolsFrom, type ToolChoices } from '../../../../checker/programs/languages/own-tools.js';
import { buildContestants } from '../../../../checker/judging/judge/contestants.js';
import { failureOf } from '../../../../checker/judging/judge/failures.js';
import { toolArguments } from '../../../../scripts/options.js';
import { Workspace } from '../../../../scripts/workspace/workspace.js';
import { grundyJson } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { twiceWith } from '../../packages/icpc/packages.js';

const LIMITS = { timeSeconds: 5, memoryMiB: 256, outputMiB: 1 };

function withTools(choices: ToolChoices) {
  const workspace = new Workspace(new AbortController().signal, 1, true, undefined, toolsFrom(choices));
  onTestFinished(() => workspace[Symbol.asyncDispose]());
  const { runner } = workspace;
  return {
    fingerprint: (path: string) => runner.fingerprint({ name: path, path }),
    /** What the program prints, or why it fails. */
    async outcome(path: string) {
      const built = (await buildContestants(runner, [{ program: { name: path, path } }])).contestants[0]!;
      if ('compileError' in built) return built.compileError;
      const run = await runner.run(built.build, LIMITS, new Uint8Array());
      return failureOf(run, built.build, LIMITS)?.message ?? String(run.output).trim();
    },
  };
}

const printing = (value: string, start = '') =>
  `#include <stdio.h>\n${start}\nint main() { printf("%ld", (long)(${value})); }`;

testWith('gcc')('headers are found in the include folders in order, and an edited one is never stale', async () => {
  const first = folderWith({ 'kit/all': '#include "near.h"\n#include <far.h>', 'kit/near.h': '#define NEAR 1' });
  const second = folderWith({ 'far.h': '#define FAR 20', 'kit/all': '#error hidden by the first', 'unused.h': '' });
  const path = fileWith('mine.c', printing('NEAR + FAR', '#include <kit/all>'));
  const { outcome, fingerprint } = withTools({ include: [first, second] });
  expect(await outcome(path)).toBe('21');
  const before = await fingerprint(path);
  writeFileSync(join(second, 'unused.h'), 'int unused;');
  expect(await fingerprint(path)).toBe(before);
  writeFileSync(join(second, 'far.h'), '#define FAR 30');
  expect(await fingerprint(path)).not.toBe(before);
  expect(await outcome(path)).toBe('31');
});

testWith('gcc')('files beside an include folder, and hidden ones in it, are missing headers', async () => {
  const folder = folderWith({ 'beside.h': '', 'lib/.hidden.h': '', 'lib/shown.h': '' });
  const { outcome } = withTools({ include: [join(folder, 'lib')] });
  for (const name of ['../beside.h', '.hidden.h']) {
    const source = printing('1', `#include "shown.h"\n#include "${name}"`);
    expect(await outcome(fileWith('mine.c', source))).toMatch(/No such file[^]*--include/);
  }
});

testWith('gcc', 'g++')("the user's standard is the only one tried, and only for its own language", async () => {
  const { outcome, fingerprint } = withTools({ compilerFlags: `-std=c++14 -O0 -D'SUM=1 + 2'` });
  const path = fileWith('mine.cpp', printing('__cplusplus + SUM', '#ifdef __OPTIMIZE__\n#error\n#endif'));
  expect(await outcome(path)).toBe('201405');
  expect(await outcome(fileWith('new.cpp', printing('1', 'static_assert(__cplusplus > 201402, "old");')))).toMatch(
    /error/,
  );
  expect(await outcome(fileWith('mine.c', printing('__STDC_VERSION__')))).toBe('201710');
  expect(await fingerprint(path)).not.toBe(await withTools({}).fingerprint(path));
});

testWith('gcc')('flags that the compiler refuses are no CE', async () => {
  const { outcome } = withTools({ compilerFlags: '-fno-such-flag' });
  await expect(outcome(fileWith('mine.c', printing('1')))).rejects.toThrow(/--compiler-flags[^]*no-such-flag/);
});

testWith('python3', 'bwrap')('a virtual environment brings its packages, and not the files beside it', async () => {
  const folder = folderWith({ 'notes.txt': '' });
  const python = join(folder, 'venv');
  await execa('python3', ['-m', 'venv', '--without-pip', python]);
  const notes = JSON.stringify(join(folder, 'notes.txt'));
  const path = fileWith('mine.py', `import os, own_kit\nprint(own_kit.VALUE, os.path.exists(${notes}))`);
  const { outcome, fingerprint } = withTools({ python });
  expect(await outcome(path)).toMatch(/own_kit[^]*--python/);
  const before = await fingerprint(path);
  const lib = join(python, 'lib');
  writeFileSync(join(lib, readdirSync(lib)[0]!, 'site-packages/own_kit.py'), 'VALUE = 7');
  expect(await outcome(path)).toBe('7 False');
  expect(await fingerprint(path)).not.toBe(before);
});

test.each<[ToolChoices, string]>([
  [{ include: ['no-such-folder'] }, '--include takes a folder'],
  [{ compilerFlags: '-O2 -Ilib' }, 'with --include'],
  [{ compilerFlags: '-D"A' }, 'not closed'],
  [{ python: 'no-such-python' }, '--python takes'],
])('%j is refused', (choices, words) => {
  expect(() => toolsFrom(choices)).toThrow(words);
});

testWith('gcc')('on the command line, the tools reach validators too, and flags may start with a dash', async () => {
  const problem = twiceWith({ 'output_validator/check.c': '#include <codes.h>\nint main() { return RIGHT + NONE; }' });
  const include = [folderWith(), folderWith({ 'codes.h': '#define RIGHT 42' })];
  const path = fileWith('mine.c', 'int main() { return NONE + ZERO; }');
  const flags = [...toolArguments({ include, compilerFlags: '-DZERO=0 -O1' }), '--compiler-flags', '-DNONE=0 -g'];
  const { results } = await grundyJson(['judge', problem, ...flags, path, '--time-limit', '5']);
  expect(results).toMatchObject([{ verdict: 'AC' }]);
});
