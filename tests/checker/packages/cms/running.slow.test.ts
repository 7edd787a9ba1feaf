import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { grundy, grundyJson } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeOwn, MODERN, testsOf, twiceWith, type Files } from '../icpc/packages.js';
import { GEN, STREAMS, taskWith } from './tasks.js';

const workspace = sharedWorkspace();

const resultsOf = async (place: string) => {
  const results = Object.values(await judgeOwn(workspace, await workspace.problem(place)));
  return Object.fromEntries(results.map((result) => [result.solution.replace(/.*\//, ''), result]));
};
const marks = (results) =>
  Object.fromEntries(Object.entries(results).map(([name, { verdict, score }]) => [name, `${verdict} ${score}`]));
const marksOf = async (yaml: string, files: Files) => marks(await resultsOf(taskWith(yaml, { ...GEN, ...files })));

testWith('python3')('with no checker, lines and case count, and other white space does not', async () => {
  const printing = (text) => `print(${JSON.stringify(text)})`;
  const files = {
    'output/output0.txt': 'a b\nc\n',
    'sol/spaced.py': printing(' a\t b \r\nc\n\n'),
    'sol/joined.py': printing('a b c'),
    'sol/late.py': printing('\na b\nc'),
    'sol/upper.py': printing('A b\nc'),
  };
  expect(marks(await resultsOf(taskWith(`${STREAMS}n_input: 1`, files)))).toEqual({
    'spaced.py': 'AC 100',
    'joined.py': 'WA 0',
    'late.py': 'WA 0',
    'upper.py': 'WA 0',
  });
});

testWith('python3', 'gcc')('named files take the place of the streams, and EVAL is defined', async () => {
  const results = await resultsOf(
    taskWith('infile: n.dat', {
      ...GEN,
      'sol/solution.c': `#include <stdio.h>
int main() {
#if defined(EVAL) && !defined(ONLINE_JUDGE)
  freopen("n" ".dat", "r", stdin), freopen("output.txt", "w", stdout);
#endif
  int n; scanf("%d", &n); printf("%d\\n", 2 * n); }`,
      'sol/prints.py': 'print(2 * int(open("n.dat").read()))',
      'sol/reads.py': 'print(2 * int(input()), file=open("output.txt", "w"))',
    }),
  );
  expect(marks(results)).toEqual({ 'solution.c': 'AC 100', 'prints.py': 'WA 0', 'reads.py': 'WA 0' });
  expect(results['prints.py'].message).toContain('nothing to the file output.txt');
  expect(results['reads.py'].message).toContain('input is in the file n.dat');
});

const CHECKER = {
  'check/checker': 'MZ\0 for another machine',
  'check/checker.py': `import sys
n, right, given = (int(open(name).read()) for name in sys.argv[1:])
print(right / given if given >= right else 0)
print('translate:wrong' if given < right else 'fine', file=sys.stderr)`,
  'sol/half.py': 'n = int(input()); print(4 * n if n == 3 else 2 * n)',
  'sol/low.py': 'n = int(input()); print(1 if n == 1 else 2 * n)',
  'sol/junk.py': 'print("x")',
};
const typed = (type, parameters) => `${STREAMS}n_input: 4\nscore_type: ${type}\nscore_type_parameters: ${parameters}`;

for (const [type, parameters, half, low] of [
  ['GroupMin', '[[30, 2], [70, 2]]', 'AC 65', 'WA 70'],
  ['Sum', '25', 'AC 87.5', 'WA 75'],
  ['GroupThreshold', '[[30, 2, 1], [70, 2, 0.75]]', 'WA 30', 'WA 0'],
  ['GroupMul', '[[30, 2], [70, 2]]', 'JE 30', 'WA 70'],
])
  testWith('python3')(`a checker's source is built, and its outcomes are scored by ${type}`, async () => {
    const results = await resultsOf(taskWith(typed(type, parameters), CHECKER));
    expect(marks(results)).toEqual({ 'half.py': half, 'low.py': low, 'junk.py': 'JE 0' });
    expect(results['low.py'].message).toBe('Output is not correct');
    expect(results['junk.py'].message).toContain('check/checker.py failed');
  });

testWith('python3')(
  'stress finds where a solution gets fewer points than the official one, and judge says why',
  async () => {
    const files = { ...CHECKER, 'sol/solution.py': 'print(2 * int(input()))', 'gen/input.shape': 'n:1..9' };
    const place = taskWith(typed('Sum', '25'), files);
    const cwd = folderWith();
    const { counterexample } = await grundyJson(['stress', place, 'other/half.py'], { cwd });
    expect(counterexample).toMatchObject({ input: '3\n', verdict: 'WA' });
    expect((await grundy(['judge', place, 'other/half.py'])).stdout).toContain(
      '87.5 points on secret, where secret/002 gets 50%',
    );
    const replayed = await grundyJson(['judge', place, 'other/half.py', '--tests', counterexample.inputPath], { cwd });
    expect(replayed.results[0].score).toBe(50);
  },
);

testWith('gcc')('a task may have odd names, shared headers and a large output', async () => {
  const files = {
    'cor/correttore.c': '#include "lib/one.h"\nint main() { puts(ONE); }',
    'cor/lib/one.h': '#include <stdio.h>\n#define ONE "1"',
    'sol/size.h': '#include <stdio.h>\n#define SIZE 9000000',
    'sol/n=1².c': '#include "size.h"\nint main() { for (int at = 0; at < SIZE; at++) putchar(55); }',
  };
  expect(marks(await resultsOf(taskWith(`${STREAMS}n_input: 1`, files)))).toEqual({ 'n_1_.c': 'AC 100' });
});

const GRADERS = {
  'twice.h': 'int twice(int n);\n',
  'grader.cpp':
    '#include <cstdio>\n#include "twice.h"\nint main() { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }',
  'grader.py': 'from twice import twice\nprint(twice(int(input())))',
  'grader.java':
    'public class grader { public static void main(String[] a) { System.out.println(twice.of(new java.util.Scanner(System.in).nextInt())); } }',
};
const inSol = (files: Files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`sol/${name}`, text]));

testWith(
  'python3',
  'g++',
  'javac',
)('a grader calls a solution of any name, and a language with none is refused', async () => {
  const solutions = {
    'one.cpp': '#include "twice.h"\nint twice(int n) { return 2 * n; }',
    'two.py': 'def twice(n): return 2 * n if n < 4 else 0',
    'three.java':
      'public class twice { static int of(int n) { return 2 * n; } public static void main(String[] a) {} }',
    'four.js': 'console.log(2)',
  };
  expect(await marksOf(STREAMS, inSol({ ...GRADERS, ...solutions }))).toEqual({
    'one.cpp': 'AC 100',
    'two.py': 'WA 30',
    'three.java': 'AC 100',
    'four.js': 'CE 0',
  });
});

testWith('g++')('stress watches a solution beside its grader, in an ICPC package', async () => {
  const place = twiceWith({
    'generators/input.shape': 'n:1..10^9\n',
    'input_validators/range/run': '#!/bin/sh\nexit 42\n',
    'include/cpp/twice.h': GRADERS['twice.h'],
    'include/cpp/grader.cpp': GRADERS['grader.cpp'],
  });
  const mine = fileWith('mine.cpp', 'int twice(int n) {\n  if (n / 3 + 11 == 7654321) return 0;\n  return 2 * n;\n}\n');
  const { counterexample } = await grundyJson(['stress', place, mine, '--seconds', '60', '--time-limit', '2'], {
    cwd: folderWith(),
  });
  expect(Math.floor(counterexample.input / 3)).toBe(7654310);
});

/** The first copy hears n, and the second hears what the first has said. */
const MANAGER = `import sys
n = heard = int(open('input.txt').read())
for up, down in zip(sys.argv[1::2], sys.argv[2::2]):
    with open(down, 'w') as asked, open(up) as said:
        try:
            print(heard, file=asked, flush=True)
        except BrokenPipeError:
            print(0, flush=True)
            __import__('os')._exit(0)
        heard = said.readline().strip()
print(float(heard == str(2 * n)))
print('heard', heard, file=sys.stderr)`;

testWith('python3')('a manager talks with two copies of a solution through named pipes', async () => {
  const place = taskWith('num_processes: 2\nn_input: 1', {
    'sol/solution.py': 'def step(copy, n): return n * (1 + copy)',
    'check/manager.py': MANAGER,
    'sol/stub.py': `import sys, twice
with open(sys.argv[1]) as down, open(sys.argv[2], 'w') as up:
    print(twice.step(int(sys.argv[3]), int(down.readline())), file=up)`,
    'sol/good.py': 'def step(copy, n):\n    print("a note")\n    return 2 * (n - 5) if copy else n + 5',
    'sol/wrong.py': 'def step(copy, n): return n',
    'sol/crash.py': 'raise ValueError',
    'sol/gone.py': 'raise SystemExit',
    'sol/slow.py': 'import time\nwhile time.process_time() < 1.2: pass\ndef step(copy, n): return n * (1 + copy)',
  });
  const results = await resultsOf(place);
  expect(marks(results)).toEqual({
    'solution.py': 'AC 100',
    'good.py': 'AC 100',
    'wrong.py': 'WA 0',
    'crash.py': 'RE 0',
    'gone.py': 'WA 0',
    'slow.py': 'TLE 0',
  });
  expect(results['wrong.py'].message).toBe('heard 1');
  const stressed = ['stress', place, 'other/good.py', '--shape', fileWith('n.shape', 'n:1..3'), '--seconds', '3'];
  expect((await grundy(stressed)).stdout).toContain('No fault found');
  const { stdout } = await grundy(stressed.with(2, 'other/wrong.py'), { cwd: folderWith() });
  expect(stdout).toContain('heard 1');
  expect(stdout).not.toContain('Your output');
});

testWith('python3')('with no stub, the pipes are the standard streams, and the task can be audited', async () => {
  const place = taskWith('', { ...GEN, 'check/manager.py': MANAGER, 'sol/solution.py': 'print(2 * int(input()))' });
  expect(marks(await resultsOf(place))).toEqual({ 'solution.py': 'AC 100' });
  const { findings, exitCode } = await grundyJson(['audit', place, '--mutants', '0', '--seconds', '1']);
  expect([exitCode, JSON.stringify(findings)]).toEqual([0, expect.stringContaining('not given junk')]);
});

testWith('python3')("a task's validator gets a file and the number of a subtask", async () => {
  const validator = 'import sys\nassert int(open(sys.argv[1]).read()) <= [0, 2, 9][int(sys.argv[2])]';
  const { inputs } = await workspace.problem(taskWith(STREAMS, { ...GEN, 'gen/validator.py': validator }));
  expect(await inputs.validate(Buffer.from('7\n'))).toEqual({ kind: 'valid', subtasks: ['subtask2'] });
  expect((await inputs.validate(Buffer.from('10\n'))).kind).toBe('invalid');
});

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

test('outputs are judged from a folder, a zip or one file', async () => {
  const outputs = { 'output_000.txt': '\ufeff2\r\n', 'in/output1.txt': '4', '2.out': '6', 'input_003.txt': '8' };
  const given = [
    folderWith({ ...outputs, '3.out': '8' }),
    fileWith('some.zip', zipOf(outputs)),
    fileWith('output_003.txt', '8'),
    fileWith('twice.zip', zipOf({ ...outputs, '0.out': '2' })),
    fileWith('broken.zip', 'no zip'),
  ];
  const { results } = await grundyJson(['judge', taskWith('output_only: True\nn_input: 4'), ...given]);
  expect(results.map(({ score, message }) => [score, message])).toEqual([
    [100, ''],
    [75, 'there is no file output_003.txt'],
    [25, 'there is no file output_000.txt'],
    [50, expect.stringContaining('keep only one')],
    [0, expect.stringContaining('the zip cannot be read')],
  ]);
});

test('an output-only ICPC package names tests by their groups, and audits outputs beside programs', async () => {
  const place = folderWith({
    'problem.yaml': `${MODERN}type: submit-answer`,
    ...testsOf({ 'sample/1': 1, 'secret/a/x': 2, 'secret/b/x': 3 }),
    'submissions/accepted/ready/a-x.out': '4',
    'submissions/accepted/ready/b-x.out': '6',
    'submissions/accepted/twice.js': 'console.log(2 * require("fs").readFileSync(0, "utf8"))',
    'submissions/wrong_answer/lucky.zip': zipOf({ 'a-x.out': '4', 'b-x.out': '6' }),
  });
  const { manifest } = await workspace.problem(place);
  expect(manifest.attachments!.map(({ name }) => name)).toEqual(['a-x.in', 'b-x.in']);
  const { findings } = await grundyJson(['audit', place, '--mutants', '0', '--seconds', '1']);
  expect(findings.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual([
    expect.stringContaining('lucky.zip'),
  ]);
  const refused = await grundyJson(['stress', place, 'accepted/ready', '--shape', fileWith('n.shape', 'n:1..9')]);
  expect(JSON.stringify(refused)).toContain('needs a program');
});
