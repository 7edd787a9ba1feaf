import { expect, test } from 'vitest';
import { compareTokens } from '../../checker/judging/compare/tokens.js';
import { differenceIn, outputLines } from '../../scripts/views/terminal/difference.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';

const SOLUTION = `const text = require('fs').readFileSync(0, 'utf8');
if (!/^\\d+\\n$/.test(text)) throw new Error('not clean');`;
const cwd = folderWith({
  'test/in1.txt': '\uFEFF3\r\n',
  'test/ans1.txt': '\uFEFFtwice 6\r\n',
  'test/in2.txt': '2',
  'test/ans2.txt': 'twice 4',
  'test/in3.txt': '5\n',
  'test/ans9.txt': '',
  'right.js': `${SOLUTION} console.log('twice', 2 * text)`,
  'square.js': `${SOLUTION} console.log('twice', text * text)`,
});

test('a folder of samples is a problem: all are run, and one with no answer is unchecked', async () => {
  const { stdout, stderr, exitCode } = await grundy(['judge', 'test', 'square.js', 'right.js'], { cwd });
  expect(exitCode).toBe(1);
  expect(stdout).toContain('test: 3 tests, time limit 2 s, memory limit 1024 MiB');
  expect(stdout).toMatch(/in1 +WA .* AC .*\nin2 +AC .* AC .*\nin3 +unchecked .*\npassed +1 of 3 +2 of 3\n/);
  expect(stdout).toContain(
    '  Input\n    1 | 3\n  Expected\n  > 1 | twice 6\n      |       ^\n  Your output\n  > 1 | twice 9\n',
  );
  expect(stdout).toContain('no answer file for in3');
  expect(stderr).toContain('Not used: test/ans9.txt');
});

test('the solution may come first, and a reference answers what has no answer', async () => {
  const report = await grundyJson(['judge', 'square.js', '--tests', 'test', '--reference', 'right.js'], { cwd });
  expect(report).toMatchObject({
    unchecked: [],
    results: [{ tests: [{ verdict: 'WA' }, { verdict: 'AC' }, { verdict: 'WA' }] }],
  });
});

test('an empty answer file gets a remark, since an editor may have made it', async () => {
  const { stderr } = await grundy(['judge', folderWith({ '1.in': '1\n', '1.out': '' }), 'right.js'], { cwd });
  expect(stderr).toMatch(/^Empty, .*1\.out\.$/m);
});

function view(expected: string, actual: string, rules = {}) {
  const [answer, output] = [Buffer.from(expected), Buffer.from(actual)];
  return outputLines(answer, output, differenceIn(compareTokens(answer, output, rules).message!, answer, output));
}

test.each([
  ['1.0 2\n3\n', '1.01\n2 44\n', ['  1 | 1.0 2', '> 2 | 3', '    | ^'], ['  1 | 1.01', '> 2 | 2 44', '    |   ^^']],
  ['1 2\n', '1\n', ['> 1 | 1 2', '    |   ^'], ['> 1 | 1', '    |   ^ ends here']],
  ['1\n', '1\n\x1b[2J', ['> 1 | 1', '    |   ^ ends here'], ['  1 | 1', '> 2 | \\x1b[2J', '    | ^^^^^^^']],
  ['1\n', '', ['> 1 | 1', '    | ^'], ['  (nothing)']],
])('%j against %j marks the token that the comparison rejects', (expected, actual, first, second) => {
  expect(view(expected, actual, { absoluteTolerance: 0.1 })).toEqual(['Expected', ...first, 'Your output', ...second]);
});

test('long outputs are cut to the part around the difference', () => {
  const text = (middle: string) =>
    `${'0\n'.repeat(5000)}${'1 '.repeat(5000)}${middle}${' 1'.repeat(5000)}\n${'0\n'.repeat(5000)}`;
  const lines = view(text('7'), text('8'));
  expect(lines.join('\n').length).toBeLessThan(700);
  const marked = lines.findLastIndex((line) => line.startsWith('> 5001 |'));
  expect(lines[marked]![lines[marked + 1]!.indexOf('^')]).toBe('8');
});
