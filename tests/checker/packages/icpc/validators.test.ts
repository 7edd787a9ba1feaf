import { expect, test } from 'vitest';
import { fileWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeFiles, MODERN, sh, SPIN, TWICE, twiceWith, type Files } from './packages.js';

const workspace = sharedWorkspace();
const open = (files: Files) => workspace.problem(twiceWith(files), { timeLimit: 5 });
const bytes = (text: string) => Buffer.from(text);

test.each([
  ['', 'Yes 1\n', 'YES\n1', 'AC'],
  ['', '\uFEFF1\r\n', '1\n', 'AC'],
  ['case_sensitive', 'Yes\n', 'YES\n', 'WA'],
  ['space_change_sensitive', 'a b\n', 'A b\n', 'AC'],
  ['space_change_sensitive', 'a b\n', 'a  b\n', 'WA'],
  ['space_change_sensitive', 'a b\n', 'a b', 'WA'],
  ['space_change_sensitive', 'a', 'a\n', 'WA'],
  ['space_change_sensitive', 'a\n', ' a\n', 'WA'],
  ['float_tolerance 1e-2', '1000 0', '1001 0.001', 'AC'],
  ['float_absolute_tolerance 1e-2', '1000', '1001', 'WA'],
  ['float_relative_tolerance 1e-2', '0', '0.001', 'WA'],
  ['float_relative_tolerance 1e-2', '1e400', '5', 'WA'],
])('with the flags %j, %j against %j is %s', async (flags, answer, output, verdict) => {
  const problem = await open({ 'problem.yaml': `validator_flags: ${flags}` });
  expect((await problem.protocol.check({ input: bytes('7\n'), answer: bytes(answer) }, bytes(output))).verdict).toBe(
    verdict,
  );
});

test('arguments reach validators and solutions as written, by group and by test', async () => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'data/secret/test_group.yaml': 'output_validator_args: [010, 1e-6]',
    'data/secret/3.yaml': 'output_validator_args: [own]\nargs: [x]',
    'output_validator/build': sh('echo "exec $PWD/judge \\"\\$@\\"" > run; chmod +x run').replaceAll('\n', '\r\n'),
    'output_validator/judge': sh('echo $(cat "$1" "$2" -) $4 $5 > "$3judgemessage.txt"; exit 42'),
    'submissions/accepted/good.sh': sh('echo "said$1"'),
  });
  const messages = results['accepted/good']!.tests.map(({ message }) => message);
  expect(messages).toEqual(['1 2 said', '2 4 said 010 1e-6', '3 6 saidx own', '4 8 said 010 1e-6']);
});

test.each([
  ['exit 0', 'JE', 'exited with 0'],
  ['echo oops >&2; exit 1', 'JE', 'oops'],
  ['echo "too odd" > "$3judgemessage.txt"; exit 43', 'WA', 'too odd'],
])('a second legacy validator that does %j gives %s', async (body, verdict, message) => {
  const validators = { 'output_validators/a/run': sh('exit 42'), 'output_validators/b/run': sh(body) };
  const results = await judgeFiles(workspace, { ...TWICE, 'problem.yaml': 'validation: custom', ...validators });
  expect(results['accepted/good']).toMatchObject({
    verdict,
    message: expect.stringContaining(message),
    asExpected: false,
  });
});

test('legacy flags with a name go to that validator alone', async () => {
  const problem = await open({
    'problem.yaml': 'validation: custom',
    'data/secret/testdata.yaml': 'output_validator_flags: {name: b, flags: loose 1}',
    'output_validators/a/run': sh('[ $# = 3 ] && exit 42; exit 43'),
    'output_validators/b/run': sh('echo $4 $5 > "$3judgemessage.txt"; exit 42'),
  });
  const check = await problem.protocol.check({ input: bytes('2\n'), answer: bytes('4\n') }, bytes('4\n'));
  expect(check).toMatchObject({ verdict: 'AC', message: 'loose 1' });
});

test('an input is validated with the arguments of each group, and a test with its own', async () => {
  const problem = await open({
    'data/secret/test_group.yaml': 'input_validator_args: {range: [50]}',
    'data/secret/4.yaml': 'input_validator_args: [3]',
  });
  expect(await problem.inputs.validate(bytes('50\n'))).toEqual({ kind: 'valid', subtasks: ['secret'] });
  expect(await problem.inputs.validate(bytes('51\n'))).toMatchObject({
    fault: { reason: expect.stringContaining('51 is too large') },
  });
  expect(await problem.inputs.validate(bytes('4\n'))).toMatchObject({
    fault: { reason: expect.stringContaining('as the test secret/4') },
  });
  expect(await problem.inputs.validate(bytes('\uFEFF5\r\n'))).toMatchObject({ kind: 'untidy', clean: bytes('5\n') });
});

test('a validator whose interpreter is missing blames no input', async () => {
  const problem = await open({ 'input_validators/range/run': sh('exec no-such-interpreter') });
  await expect(problem.inputs.validate(bytes('1\n'))).rejects.toThrow('no-such-interpreter');
});

test('an accepted submission answers new inputs, and finds a wrong answer file', async () => {
  const problem = await open({});
  expect(await problem.model.answer(bytes('21\n'))).toEqual({ answer: bytes('42\n') });
  expect((await problem.model.answer(bytes('21\n'), bytes('41\n'))).faultInGiven).toContain('accepted/good.sh');
});

testWith('gcc', 'python3')('programs of several files are built with what include/ adds', async () => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'include/c/driver.c':
      '#include <stdio.h>\n#include "twice.h"\nint main() { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }',
    'include/c/twice.h': 'int twice(int);',
    'include/default/factor.txt': '2',
    'submissions/accepted/good.sh': '',
    'submissions/accepted/one.c': 'int twice(int n) { return 2 * n; }',
    'submissions/accepted/py/__main__.py': 'import lib\nprint(lib.factor * int(input()))',
    'submissions/accepted/py/traceback.py': 'raise SystemExit(1)',
    'submissions/accepted/py/lib.py': 'factor = int(open("factor.txt").read())',
    'submissions/accepted/js/go.js': 'console.log(require("./lib.js") * require("fs").readFileSync(0, "utf8"))',
    'submissions/accepted/js/lib.js': 'module.exports = 2',
  });
  expect(Object.values(results).map(({ solution, verdict }) => `${solution} ${verdict}`)).toEqual([
    'accepted/js AC',
    'accepted/one.c AC',
    'accepted/py AC',
  ]);
});

const interactive = await open({
  'problem.yaml': `${MODERN}type: interactive`,
  'output_validator/run': sh(`cat "$1"; read move || exit 43
  [ "$move" = "$(cat "$2")" ] || { echo "move 1, $move, is illegal" > "$3judgemessage.txt"; exit 43; }
  echo ok; read last; [ "$last" = bye ] && exit 42
  echo "move 2, $last, is illegal" > "$3judgemessage.txt"; exit 43`),
});

async function play(body: string, times = 1, timeSeconds = 5) {
  const { runner } = workspace;
  const build = await runner.build({ name: 'mine', path: fileWith('mine', sh(body)) });
  const data = { input: bytes('2\n'), answer: bytes('4\n') };
  return runner.schedule.map(Array(times).fill(data), () =>
    interactive.protocol.run(runner, build, data, { ...interactive.manifest.limits, timeSeconds }),
  );
}

test.each([
  ['read n; echo 4; read ok; echo bye', 1, 'AC', ''],
  ['echo 5; exit 1', 100, 'WA', 'move 1, 5, is illegal'],
  ['read n; echo 5; kill -SEGV $$', 10, 'WA', '< 2\n> 5'],
  [`read n; echo 5; ${SPIN}`, 10, 'WA', 'move 1, 5'],
  ['exit 3', 10, 'RE', 'code 3'],
  ['read n; echo 4; exit 3', 1, 'RE', 'code 3'],
  ['read n; echo 4; read ok; echo bye; exit 3', 1, 'RE', 'code 3'],
  ['read n', 1, 'WA', 'rejects'],
  ['yes 4', 1, 'WA', 'move 2, 4'],
])('against an interactive validator, %j gets the same in %i runs: %s', async (body, times, verdict, message) => {
  for (const run of await play(body, times))
    expect(run).toMatchObject({ verdict, message: expect.stringContaining(message) });
});

test('a move that is never sent is TLE, with a hint', async () => {
  expect(await play('read n; read ok', 1, 0.05)).toMatchObject([
    { verdict: 'TLE', message: expect.stringContaining('flushed') },
  ]);
});
