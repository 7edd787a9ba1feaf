/** A message about a solution names its files, and none of the judge's folders. */
import { homedir, tmpdir } from 'node:os';
import { describe, expect } from 'vitest';
import { fileWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { judgeFile, sharedWorkspace } from '../../../support/workspace.js';

const MISTAKES: [needs: string, name: string, source: string, shown: RegExp][] = [
  ['python3', 'crash.py', 'import random\nrandom.choice([])', /File "main\.py", line 2/],
  ['python3', 'thread.py', 'import threading\nthreading.Thread(target=lambda: 1 // 0).start()', /File "main\.py"/],
  ['python3', 'syntax.py', 'print(', /File "main\.py"/],
  ['node', 'crash.js', 'null.length', /\(main\.cjs:\d+/],
  ['node', 'module.mjs', 'await 1; null.length', /at main\.mjs:\d+/],
  ['node', 'syntax.ts', 'let let', /syntax\.ts:1/],
  ['sh', 'script', '#!/bin/sh\nno-such-command', /^a\.out: /m],
  ['gcc', 'assert.c', '#include <assert.h>\nint main() { assert(0); }', /assert\.c:2/],
  ['gcc', 'linker.c', 'int absent(void); int main() { return absent(); }', /undefined reference/],
  [
    'gcc',
    'sanitized.c',
    '#include <stdlib.h>\nint main() { int *volatile a = malloc(4); free(a); return *a; }',
    /main sanitized\.c:2/,
  ],
  ['javac', 'Main.java', 'class Main { public static void main(String[] a) { a[0] = ""; } }', /Main\.java:1/],
  ['rustc', 'linker.rs', 'extern "C" { fn absent(); } fn main() { unsafe { absent() } }', /absent/],
];

describe.each([true, false])('with the sandbox: %s', async (sandbox) => {
  const workspace = sharedWorkspace(1, { sandbox });
  const problem = await workspace.problem('treblecross');

  for (const [needs, name, source, shown] of MISTAKES)
    testWith(needs)(name, async () => {
      const options = { sanitize: name.startsWith('sanitized') };
      const { message, tests } = await judgeFile(workspace, problem, fileWith(name, source), ['1\n...\n'], options);
      expect(message).toMatch(shown);
      const said = [message, ...tests.map(({ stderr }) => stderr)].join('\n');
      for (const own of ['grundy-', `${homedir()}/`, `${tmpdir()}/`]) expect(said).not.toContain(own);
    });
});
