import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPackage } from '../../../../checker/packages/open.js';
import { folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeOwn } from '../icpc/packages.js';
import { CHECKER, code, group, polygonWith, solution, tagged, type Parts } from './packages.js';

const workspace = sharedWorkspace();
const judged = async (parts: Parts) => judgeOwn(workspace, await workspace.problem(polygonWith(parts)));
const scores = async (parts: Parts) =>
  Object.fromEntries(
    Object.entries(await judged(parts)).map(([name, { score }]) => [name.replace(/.*\/|\.py/g, ''), score]),
  );
/** Solutions named for the tests that they fail: "13" fails the first and the third. */
const failing = (names: string[], files = {}): Parts => ({
  solutions: tagged(Object.fromEntries(names.map((name) => [`${name}.py`, 'rejected']))),
  files: {
    ...Object.fromEntries(names.map((name) => [`solutions/${name}.py`, solution(...[...name].map(Number))])),
    ...files,
  },
});
const WITH_CHECKER = code('checker', 'files/check.py');
const bytes = (text: string) => Buffer.from(text);

test('generators make the tests, by printing or in files, and the main solution makes the answers', async () => {
  const stamps = new Set<string>();
  const parts = (factor: number): Parts => ({
    tests: ['sample="true"', 'cmd="gen 4 5"', 'cmd="many 7" from-file="3"', 'cmd="many 7" from-file="4"'],
    resources: '<file path="files/lib.h"/><file path="files/step.txt"/>',
    executables: code('executable', 'files/gen.cpp') + code('executable', 'files/many.py'),
    files: {
      'files/lib.h': '#include <stdio.h>\r\n#include <stdlib.h>\r\n',
      'files/step.txt': '10',
      'files/gen.cpp': '#include <lib.h>\r\nint main(int, char** a) { printf("%d\\r\\n", atoi(a[1]) * atoi(a[2])); }',
      'files/many.py': `import sys, uuid
stamp = f'\\nrun {uuid.uuid4()}'
n = int(sys.argv[1])
print(n, stamp, sep='', file=open('3', 'w'))
print(n + int(open('step.txt').read()), stamp, sep='', file=open('04', 'w'))`,
      'solutions/main.py': `print(${factor} * int(input()))`,
    },
  });
  const texts = async (factor: number) => {
    const { folder } = await readPackage(workspace.runner, polygonWith(parts(factor)));
    const made = folder.files('data/secret').flatMap((name) => (name.endsWith('.yaml') ? [] : folder.text(name)!));
    return made.map((text) => text.replace(/run .*\n/, (stamp) => (stamps.add(stamp), '')));
  };
  expect(await texts(2)).toEqual(['40\n', '20\n', '14\n', '7\n', '34\n', '17\n']);
  expect(await texts(3)).toEqual(['60\n', '20\n', '21\n', '7\n', '51\n', '17\n']);
  expect(stamps.size, 'runs of many.py').toBe(1);
});

test.each([
  ['cmd="gen 1"', 'exit(3)', /cannot make test 1 \(gen 1\): the generator files\/gen.py failed \(RE\)/],
  ['cmd="gen" from-file="1"', 'pass', /the generator files\/gen.py wrote no file 1/],
  ['cmd="gen"', 'print("x")', /the answer to test 1: the main solution solutions\/main.py failed \(RE\)/],
])('a failure to make a test names the test and the program: %s', async (attributes, generator, message) => {
  const executables = code('executable', 'files/gen.py');
  const place = polygonWith({ tests: [attributes], executables, files: { 'files/gen.py': generator } });
  await expect(workspace.problem(place)).rejects.toThrow(message);
});

test('a main solution that uses files still makes the answers', async () => {
  const place = polygonWith({
    judging: 'input-file="in.txt" output-file="out.txt"',
    tests: ['cmd="gen"'],
    executables: code('executable', 'gen.py'),
    files: {
      'gen.py': 'print(4)',
      'solutions/main.py': 'print(2 * int(open("in.txt").read()), file=open("out.txt", "w"))',
    },
  });
  expect((await readPackage(workspace.runner, place)).folder.text('data/secret/01.ans')).toBe('8\n');
});

test('the validator is told the testset and the group, and is compiled only once', async () => {
  const place = polygonWith({
    tests: ['group="small" points="40"', 'group="big" points="60"'],
    assets: `<validators>${code('validator', 'files/val.cpp')}</validators>`,
    files: {
      'files/val.cpp': `#include <stdio.h>
#include <string.h>
int main(int count, char** a) {
  int n;
  if (count != 5 || strcmp(a[2], "tests") || scanf("%d", &n) != 1) return 3;
  if (n > (strcmp(a[4], "small") ? 100 : 10)) return fputs("FAIL n is too large", stderr), 3;
}`,
    },
  });
  const { inputs } = await workspace.problem(place);
  expect(await inputs.validate(bytes('5\n'))).toEqual({ kind: 'valid', subtasks: ['1-small', '2-big'] });
  expect(await inputs.validate(bytes('50\n'))).toEqual({ kind: 'valid', subtasks: ['2-big'] });
  expect(JSON.stringify(await inputs.validate(bytes('500\n')))).toContain('n is too large');

  const { folder } = await readPackage(workspace.runner, place);
  const program = { name: 'val', path: folder.path('input_validators/val'), language: 'scripts' };
  const build = async () => (await workspace.runner.build({ ...program, isHelper: true })).folder;
  expect(await build()).toBe(await build());
});

test("the checker's exit code and words decide, and its failure is no solution's fault", async () => {
  const checker = `import sys
exit_code, words = open(sys.argv[2]).read().split(' ', 1) if sys.argv[2] != sys.argv[3] else (7, 'points 5')
print(words, file=sys.stderr)
sys.exit(int(exit_code))`;
  const { protocol } = await workspace.problem(
    polygonWith({ assets: WITH_CHECKER, files: { 'files/check.py': checker } }),
  );
  const check = (output: string) => protocol.check({ input: bytes('9\n'), answer: bytes('18\n') }, bytes(output));
  const verdicts = {
    AC: ['0 ok', '7 points 5', '5 partially correct (5)'],
    WA: [
      '1 wrong answer',
      '2 wrong output format',
      '7 points 4.5',
      '0 partially correct (0)',
      '54 partially correct (4)',
    ],
    JE: ['3 FAIL', '42 x', '43 x', '7 x', '7 points many', 'crash now'],
  };
  for (const [verdict, outputs] of Object.entries(verdicts))
    for (const output of outputs) expect([output, (await check(output)).verdict]).toEqual([output, verdict]);
  expect((await check('1 wrong answer 3 is odd')).message).toBe('wrong answer 3 is odd');
  expect((await check('3 FAIL')).message).toContain('files/check.py failed with the exit code 3');
});

test('points follow the policies and the dependencies of the groups', async () => {
  const tests = [
    'sample="true" group="0"',
    ...['group="1" points="20"', 'group="1"'],
    ...['group="2" points="3"', 'group="2" points="7"', 'group="2" points="3"'],
    ...['group="3" points="4"', 'group="3" points="4"'],
    'group="4" points="59"',
  ];
  const groups = [
    group('0', 'each-test'),
    group('1', 'complete-group', '0'),
    group('2', 'each-test', '1'),
    group('3', 'each-test'),
    group('4', 'complete-group', '3'),
  ].join('');
  expect(await scores({ tests, groups, ...failing(['1', '3', '4', '5', '7', '9']) })).toEqual({
    ...{ main: 100, 1: 67, 3: 67, 4: 97, 5: 93, 7: 37, 9: 41 },
  });
});

test.each([
  ['points', '', 'points="10"', '', { main: 20, 1: 14 }],
  ['percent', 'treat-points-from-checker-as-percent="true"', 'points="50"', '', { main: 100, 1: 52 }],
  ['the least of a group', '', 'points="5" group="a"', group('a', 'complete-group'), { main: 10, 1: 4 }],
  ['points where the tests state none', '', 'points="0"', '', { main: 20, 1: 14 }],
])('a checker gives %s', async (_, judging, attributes, groups, expected) => {
  const full = judging ? 100 : 10;
  const checker = `import sys
print('points ' + ('${full}' if open(sys.argv[2]).read() == open(sys.argv[3]).read() else '4'), file=sys.stderr)
sys.exit(7)`;
  const parts = { judging, groups, tests: [attributes, attributes], assets: WITH_CHECKER };
  expect(await scores({ ...parts, ...failing(['1'], { 'files/check.py': checker }) })).toEqual(expected);
});

test('an interactor talks, and the checker judges what it wrote against the answer that the main solution earned', async () => {
  const interactor = `import sys
print(open(sys.argv[1]).read().strip(), flush=True)
said = int(input())
if said < 0: sys.exit('wrong answer it is negative')
print('heard', said, file=open(sys.argv[2], 'w'))`;
  const results = await judged({
    tests: ['cmd="gen"'],
    executables: code('executable', 'gen.py'),
    assets: WITH_CHECKER + code('interactor', 'files/talk.py'),
    solutions: tagged({ 'odd.py': 'wrong-answer', 'minus.py': 'wrong-answer' }),
    files: {
      ...{ 'gen.py': 'print(4)', 'files/check.py': CHECKER, 'files/talk.py': interactor },
      ...{ 'solutions/odd.py': solution(4), 'solutions/minus.py': 'print(-int(input()))' },
    },
  });
  expect(results['accepted/main.py']!.score).toBe(100);
  expect(JSON.stringify(results['wrong_answer/odd.py'])).toContain('wrong answer expected heard 8');
  expect(JSON.stringify(results['wrong_answer/minus.py'])).toContain('wrong answer it is negative');
});

test.each([
  ['accepted', ['AC']],
  ['wrong-answer', ['WA', 'PE']],
  ['presentation-error', ['WA', 'PE']],
  ['time-limit-exceeded', ['TLE']],
  ['time-limit-exceeded-or-accepted', ['AC', 'TLE']],
  ['time-limit-exceeded-or-memory-limit-exceeded', ['TLE', 'MLE']],
  ['memory-limit-exceeded', ['MLE']],
  ['rejected', ['WA', 'PE', 'TLE', 'MLE']],
])('the tag %s is met by %j', async (tag, meeting) => {
  const place = polygonWith({ tests: [''], solutions: tagged({ 'x.py': tag }), files: { 'solutions/x.py': '' } });
  const { manifest, tests } = await workspace.problem(place);
  const { name } = manifest.solutions[1]!.program;
  const meets = (['AC', 'WA', 'PE', 'TLE', 'MLE'] as const).filter(
    (verdict) => tests.brokenRules(name, [{ name: 'secret/01', subtask: 'secret', verdict, message: '' }]).length === 0,
  );
  expect(meets).toEqual(meeting);
});

test('a C++ grader is compiled with each solution', async () => {
  const place = polygonWith({
    resources: '<file path="files/grader.cpp" for-types="cpp.*"><assets><asset name="solution"/></assets></file>',
    solutions: tagged({ 'f.cpp': 'accepted' }),
    files: {
      'files/grader.cpp':
        '#include <stdio.h>\nint f(int);\nint main() { int n; scanf("%d", &n); printf("%d\\n", f(n)); }',
      'solutions/f.cpp': 'int f(int n) { return 2 * n; }',
    },
  });
  expect((await judgeOwn(workspace, await workspace.problem(place)))['accepted/f.cpp']!.score).toBe(100);
});

test('a copy of the translation is an ICPC package with nothing to remark on', async () => {
  const parts = { assets: WITH_CHECKER, ...failing(['2'], { 'files/check.py': CHECKER }) };
  const copy = folderWith();
  cpSync((await readPackage(workspace.runner, polygonWith(parts))).folder.path(''), copy, { recursive: true });
  const problem = await workspace.problem(copy);
  expect(problem.manifest.notes).toEqual([]);
  expect(Object.values(await judgeOwn(workspace, problem)).map(({ score }) => score)).toEqual([100, 0]);
});
