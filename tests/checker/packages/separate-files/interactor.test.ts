import { expect, test } from 'vitest';
import {
  DEFAULT_LIMITS,
  packageOfFiles,
  type SeparateFiles,
} from '../../../../checker/packages/separate-files/files-package.js';
import { causeInSolution } from '../../../../checker/packages/separate-files/reading-crash.js';
import { grundyJson } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { judgeFile, sharedWorkspace } from '../../../support/workspace.js';

const workspace = sharedWorkspace();
const python = (text: string) => ({ name: 'it.py', path: fileWith('it.py', text) });
/** It asks for twice its number. A reply below 4 is an exit code to obey. */
const DOUBLING = `import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
reply = int(input())
if reply < 4: sys.exit(reply)
print(reply, file=open(sys.argv[2], 'w'))
if reply < 2 * n: sys.exit('too small')
`;
const open = (more: SeparateFiles = {}) =>
  packageOfFiles(workspace.runner, { interactor: python(DOUBLING), ...more }, DEFAULT_LIMITS);

for (const [source, input, verdict, message] of [
  ['print(2 * int(input()))', '5', 'AC', /^$/],
  ['print(int(input()) + 1)', '5', 'WA', /too small\nThe last lines \(< interactor, > solution\):\n< 5\n> 6$/],
  ['input(); print(2)', '5', 'PE', /rejects/],
  ['input(); print(3)', '5', 'JE', /exit code 3/],
  ['input(); print("ten")', '5', 'PE', /cannot read[^]*ValueError/],
  ['input()', '5', 'PE', /stopped before[^]*EOFError/],
  ['input(); 1 / 0', '5', 'RE', /ZeroDivisionError/],
  ['print(10)', 'five', 'JE', /crashed[^]*'five'/],
  ['pass', '', 'JE', /crashed/],
] as const)
  testWith('python3')(`the solution ${source} on "${input}" gets ${verdict}`, async () => {
    const result = await judgeFile(workspace, await open(), python(source).path, [input]);
    expect([result.verdict, result.message]).toEqual([verdict, expect.stringMatching(message)]);
  });

testWith('python3')("a checker compares the interactor's file with the one from the reference's talk", async () => {
  const checker = python('import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): sys.exit("unlike")');
  const reference = python('print(2 * int(input()))');
  const problem = await open({ checker, reference });
  expect((await judgeFile(workspace, problem, reference.path, ['5'])).verdict).toBe('AC');
  expect(await judgeFile(workspace, problem, python('print(3 * int(input()))').path, ['5'])).toMatchObject({
    verdict: 'WA',
    message: expect.stringMatching(/^unlike\n[^]*> 15$/),
  });
  expect((await judgeFile(workspace, await open({ checker }), reference.path, ['5'])).message).toContain('--reference');
});

test.each([
  ['a, b = line.split()', 'ValueError: not enough values to unpack (expected 2, got 1)', ['7'], false, 'bad-line'],
  ['a, b = line.split()', 'ValueError: not enough values to unpack (expected 2, got 1)', ['? 7'], true, undefined],
  ['a, b = line.split()', 'ValueError: not enough values to unpack (expected 2, got 0)', ['? 7'], true, 'silence'],
  ['a, b = line.split()', 'ValueError: too many values to unpack (expected 2)', ['? 7 8'], false, 'bad-line'],
  ['x = int(line)', "ValueError: invalid literal for int() with base 10: '1 2\\n'", ['1 2'], false, 'bad-line'],
  ['x = int(line)', "ValueError: invalid literal for int() with base 10: ''", ['1'], true, 'silence'],
  ['x = parts[1]', 'IndexError: list index out of range', ['?'], false, 'bad-line'],
  ['x = cells[i]', 'IndexError: list index out of range', ['? 7'], true, undefined],
  ['x = sys.argv[3]', 'IndexError: list index out of range', ['? 7 8'], true, undefined],
  ['x = imput()', "NameError: name 'imput' is not defined", ['1'], true, undefined],
])('a crash at %j with %j after %j', (source, error, heardLines, isCutOff, cause) => {
  const trace = `Traceback (most recent call last):\n  File "main.py", line 4, in <module>\n    ${source}\n${error}\n`;
  expect(causeInSolution(trace, { transcript: '', heardLines, hasSpoken: true, isCutOff })).toBe(cause);
});

testWith('python3')('stress needs no reference with an interactor, and shrinks the input', async () => {
  const cwd = folderWith({
    'talk.py': DOUBLING,
    'n.shape': 'n: 2..1000\n',
    'mine.py': 'print(min(2 * int(input()), 40))',
  });
  const { counterexample } = await grundyJson(['stress', 'n.shape', 'mine.py', '--interactor', 'talk.py'], { cwd });
  expect(counterexample).toMatchObject({
    input: '21\n',
    verdict: 'WA',
    replay: expect.stringContaining('--interactor talk.py'),
  });
});
