import { existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { exportAs } from '../../../../checker/packages/export/export.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { MODERN, sh, twiceWith, type Files } from '../icpc/packages.js';

const workspace = sharedWorkspace();
const TIMED = `${MODERN}limits:\n  time_limit: 2\n`;

async function exported(files: Files) {
  const problem = await workspace.presented(twiceWith({ 'problem.yaml': TIMED, ...files }));
  return (await exportAs('domjudge', problem)).files;
}

/** As DOMjudge does it: only the names of the files are kept, and the validator is started from another folder. */
async function exitsOf(files: Files) {
  const own = (await exported(files)).filter(({ path }) => path.startsWith('output_validators/'));
  expect(own.filter(({ path }) => path.split('/').length !== 3)).toEqual([]);
  const folder = folderWith();
  for (const { path, content } of own)
    writeFileSync(join(folder, basename(path)), content, { mode: /\/(build|run)$/.test(path) ? 0o755 : 0o644 });
  if (existsSync(join(folder, 'build'))) await execa('./build', { cwd: folder });
  const args = [fileWith('in', '2\n'), fileWith('ans', '4\n'), folderWith()];
  const exitFor = async (input: string) => (await execa(join(folder, 'run'), args, { input, reject: false })).exitCode;
  return [await exitFor('4\n'), await exitFor('5\n')];
}

const inValidator = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`output_validator/${name}`, text]));
const MAIN_C =
  '#include <stdio.h>\n#include "lib/four.h"\nint main() { int n; scanf("%d", &n); return n == four() ? 42 : 43; }';

testWith('g++')('a validator of two sources, with a header in a subfolder, is built', async () => {
  const files = { 'check.cpp': MAIN_C, 'four.cpp': 'int four() { return 4; }', 'lib/four.h': 'int four();' };
  expect(await exitsOf(inValidator(files))).toEqual([42, 43]);
});

testWith('python3')('a validator of several Python files starts from the right one', async () => {
  const check = 'import a, sys\nfrom lib.a import TWO\nsys.exit(42 if int(input()) == a.TWO + TWO else 43)';
  expect(await exitsOf(inValidator({ 'check.py': check, 'a.py': 'TWO = 2', 'lib/a.py': 'TWO = 2' }))).toEqual([42, 43]);
});

test('a validator in a language that the daemon does not know gets a run script', async () => {
  const check = 'process.exit(require("fs").readFileSync(0, "utf8") === "4\\n" ? 42 : 43);';
  expect(await exitsOf(inValidator({ 'check.js': check }))).toEqual([42, 43]);
  await expect(exported(inValidator({ 'check.ts': check }))).rejects.toThrow('which is in TypeScript');
});

test("a validator's own build script finds its subfolders again", async () => {
  const files = { build: sh('cp src/run run; chmod +x run'), 'src/run': sh('read n; [ $n = 4 ] && exit 42; exit 43') };
  expect(await exitsOf(inValidator(files))).toEqual([42, 43]);
});

test('a validator of one file needs no script, and takes the headers beside it along', async () => {
  const files = await exported({
    'problem.yaml': 'validation: custom',
    '.timelimit': '2',
    ...{ 'output_validators/check.cpp': '#include "lib.h"', 'output_validators/lib.h': '' },
  });
  expect(files.map(({ path }) => path).filter((path) => path.startsWith('output'))).toEqual([
    'output_validators/check/check.cpp',
    'output_validators/check/lib.h',
  ]);
});

test.each([
  ['interactive', { validation: 'custom interactive' }],
  ['multi-pass', { validation: 'custom multi-pass' }],
  ['[interactive, multi-pass]', { type: 'pass-fail interactive multi-pass' }],
])('the type %s is written in words that the importer reads', async (type, keys) => {
  const files = await exported({ 'problem.yaml': `${TIMED}type: ${type}\n`, 'output_validator/run': sh('exit 42') });
  expect(parse(String(files.find(({ path }) => path === 'problem.yaml')!.content))).toMatchObject(keys);
});
