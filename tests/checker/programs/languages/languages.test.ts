import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, folderWith, ownText } from '../../../support/files.js';
import { goodInC } from '../../../support/good.js';
import { testWith } from '../../../support/programs.js';
import { judgeFile, sharedWorkspace } from '../../../support/workspace.js';

const workspace = sharedWorkspace();
const problem = await workspace.problem('treblecross');
const run = (path: string, options = {}) => judgeFile(workspace, problem, path, ['1\n.....\n'], options);
const expectAccepted = async (path: string, options = {}) =>
  expect(await run(path, options)).toMatchObject({ verdict: 'AC', message: '' });
const fromNotepad = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const latin1 = (text: string) => Buffer.from(text, 'latin1');

const PYTHON = ownText('solutions/treblecross/grundy.py');
const JAVA = `package camp.day1;
// public class NotThis { café
class Helper { static String open = "{"; }
public class Treblecross {
  static class Inner {}
  public static void main(String[] args) {
    // On five dots the middle cell wins.
    java.util.Scanner in = new java.util.Scanner(System.in);
    in.nextInt();
    System.out.println("WINNING\\n" + (in.next().length() + 1) / 2);
  }
}`;

testWith('g++')('C++ is accepted under an awkward name, and with sanitizers', async () => {
  const path = fileWith("camp day (1)/it's Σ/-10561 - Treblecross.CPP", fromNotepad(goodInC()));
  await Promise.all([expectAccepted(path), expectAccepted(path, { sanitize: true })]);
});

testWith('g++')('the sanitizers name a fault that passes unseen without them', async () => {
  const path = fileWith(
    'mine.cpp',
    goodInC({ before: 'volatile char *block = (char *)malloc(4); block[getpid() ? 4 : 0] = 1;' }),
  );
  await expectAccepted(path);
  expect(await run(path, { sanitize: true })).toMatchObject({
    verdict: 'RE',
    message: expect.stringMatching(/overflow|insufficient space/),
  });
});

testWith('g++')('C++ written for an old judge, with gets and ONLINE_JUDGE, is accepted', async () => {
  const source = `#include <stdio.h>\nint main() { char line[99];\n#ifdef ONLINE_JUDGE\ngets(line); puts("WINNING\\n3");\n#endif\n}`;
  await expectAccepted(fileWith('old.cpp', source));
});

for (const [standard, onlyThere] of [
  ['C++17', 'std::optional<int> none; char word[9]; std::cin >> word + 1;'],
  ['C++14', 'using namespace std; auto same = [](auto x) { return x; }; byte *none = same(nullptr);'],
] as const) {
  testWith('g++')(`code that only ${standard} takes is accepted`, async () => {
    const start = '#include <iostream>\n#include <optional>\ntypedef char byte;';
    await expectAccepted(fileWith('old.cpp', `${start}\nint main() { ${onlyThere} std::cout << "WINNING\\n3"; }`));
  });
}

test('a module that is missing is a fault only when it is needed', async () => {
  const source = (when: string) => `if (${when}) require('./debug.js'); console.log('WINNING\\n3');`;
  await expectAccepted(fileWith('mine.js', source('process.env.LOCAL')));
  expect(await run(fileWith('mine.js', source('true')))).toMatchObject({
    verdict: 'RE',
    message: expect.stringContaining('debug.js'),
  });
});

test('a missing interpreter is JE, and a missing command in a script is RE', async () => {
  expect(await run(fileWith('mine', '#!/usr/bin/env no-such-language\n'))).toMatchObject({
    verdict: 'JE',
    message: expect.stringContaining('no-such-language is not installed'),
  });
  expect((await run(fileWith('mine', '#!/usr/bin/env sh\nno-such-command\n'))).verdict).toBe('RE');
});

testWith('gcc')('an edited header, even one that another includes, is never stale', async () => {
  const folder = folderWith({
    'day/mine.c': '#include <stdio.h>\n#include "outer.h"\nint main() { printf("WINNING\\n%d\\n", CELL); }',
    'day/outer.h': '#include "lib/inner.h"',
    'day/lib/inner.h': '#define CELL 3',
  });
  await expectAccepted(join(folder, 'day/mine.c'));
  writeFileSync(join(folder, 'day/lib/inner.h'), '#define CELL 2');
  expect((await run(join(folder, 'day/mine.c'))).verdict).toBe('WA');
});

testWith('python3')('Python is accepted under the name of a module, in Latin-1 and in UTF-16', async () => {
  await expectAccepted(fileWith('re.py', fromNotepad(PYTHON)));
  await expectAccepted(fileWith('mine.py', latin1(`# coding: cp1252\n# café\n${PYTHON}`)));
  await expectAccepted(fileWith('mine.py', Buffer.from(fromNotepad(PYTHON), 'utf16le')));
});

testWith('javac')(
  "Java is accepted whatever its file, class and package are called, and MLE when it's out of heap",
  async () => {
    const greedy = JAVA.replace('in.nextInt();', 'in.nextInt(); long[] all = new long[50_000_000];');
    const [, result] = await Promise.all([
      expectAccepted(fileWith('10561 final.java', fromNotepad(JAVA))),
      run(fileWith('a.java', latin1(greedy))),
    ]);
    expect(result.verdict).toBe('MLE');
  },
);

const javaMain = (body: string) =>
  `class Util { public static void main(String[] args) {} }
  class Main { static Object kept; public static void main(String[] args) { ${body} } }`;

testWith('javac')('Java starts from Main, may fill its memory with one array, and may make much garbage', async () => {
  const body = `kept = new int[45_000_000]; int[][] recent = new int[8][];
    for (int i = 0; i < 400; i++) recent[i % 8] = new int[250_000];
    System.out.println("WINNING\\n3");`;
  await expectAccepted(fileWith('two.java', javaMain(body)));
});

for (const [program, name, source] of [
  ['javac', 'thread.java', javaMain('new Thread(() -> Integer.parseInt("oops")).start();')],
  ['python3', 'thread.py', 'import threading\nthreading.Thread(target=lambda: int("oops")).start()'],
] as const) {
  testWith(program)(`the crash of a thread in ${name} is shown with the WA`, async () => {
    expect(await run(fileWith(name, source))).toMatchObject({
      verdict: 'WA',
      message: expect.stringContaining('oops'),
    });
  });
}

testWith('python3', 'gcc')('letters that are not UTF-8 reach the compiler as they were saved', async () => {
  const python = `# coding: cp1251\nassert "\xe4\xe0" == "\\u0434\\u0430"\n${PYTHON}`;
  await expectAccepted(fileWith('mine.py', latin1(python)));
  await expectAccepted(fileWith('mine.c', latin1(goodInC({ before: 'if (strlen("\xe4\xe0") != 2) return 1;' }))));
});

testWith('python3')('Python may use multiprocessing and temporary files', async () => {
  const start =
    'import multiprocessing\nwith multiprocessing.Pool(2) as pool: pool.map(abs, [1])\nopen("/tmp/notes", "w")\n';
  await expectAccepted(fileWith('mine.py', start + PYTHON));
});

testWith('g++')('C++ is built as C++23 or later', async () => {
  await expectAccepted(fileWith('new.cpp', goodInC({ before: 'static_assert(__cplusplus > 202002);' })));
});

testWith('gcc', 'bwrap')('a program too large for the judge is told the limit', async () => {
  const source = goodInC({ before: 'static volatile char all[280 << 20] = {1}; all[5] = 1;' });
  expect(await run(fileWith('large.c', source))).toMatchObject({
    verdict: 'CE',
    message: expect.stringContaining('limit of 256 MiB'),
  });
});

testWith('rustc')('Rust is accepted under a name that no crate may have', async () => {
  await expectAccepted(
    fileWith('10561 v1.2.rs', latin1('// café\nfn main() { println!("WINNING\\n{}", 5 / 2 + 1); }')),
  );
});

test.each([
  [
    'sloppy.js',
    "cells = require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n')[1].length; if (require.main === module) console.log(`WINNING\\n${(cells + 1) / 2}`)",
  ],
  [
    'module.js',
    "import { text } from 'node:stream/consumers'; console.log(`WINNING\\n${(await text(process.stdin)).length - 5}`)",
  ],
  ['typed.ts', 'const deep = (n: number): number => (n ? deep(n - 1) : 3); console.log(`WINNING\\n${deep(200_000)}`)'],
  ['constant.js', 'const cell = 3; try { cell = 4; } catch { console.log(`WINNING\\n${cell}`); }'],
  ['script', '#!/bin/sh\nread count\necho WINNING\necho 3\n'],
])('%s is accepted', async (name, source) => {
  const folder = folderWith({ [name]: fromNotepad(source), 'package.json': '{ "type": "module" }' });
  await expectAccepted(join(folder, name));
});

for (const [program, name] of [
  ['g++', 'broken.cpp'],
  ['python3', 'broken.py'],
  ['node', 'broken.ts'],
] as const) {
  testWith(program)(`${name} is CE, with the compiler's words`, async () => {
    expect(await run(fileWith(name, 'int main( {'))).toMatchObject({
      verdict: 'CE',
      message: expect.stringMatching(/error/i),
    });
  });
}

test('a file of no known language is refused', async () => {
  await expect(run(fileWith('mine.pas', 'begin end.'))).rejects.toThrow('--language');
});
