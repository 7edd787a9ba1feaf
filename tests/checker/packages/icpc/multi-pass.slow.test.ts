/** The problem: print twice the number. The validator asks again with that result, until it is at least 8. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { grundy, grundyJson } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, judgeFiles, MODERN, sh, SPIN, testsOf, type Files } from './packages.js';

const workspace = sharedWorkspace();
const RULING = `read got; echo "saw $got" >> "$3judgemessage.txt"; [ "$got" = $((2 * n)) ] || exit 43
[ $got -lt 8 ] && echo $got > "$3nextpass.in"`;
const batch = (more = '') => sh(`read n < "$1"; ${RULING}\n${more}\nexit 42`);
const passes = (type = 'multi-pass', count = 3) => `${MODERN}type: ${type}\nlimits: { validation_passes: ${count} }`;
const PASSES: Files = { 'problem.yaml': passes(), ...testsOf({ 'secret/1': 1 }), 'output_validator/run': batch() };

async function judged(files: Files, solution = doubling(), timeLimit = 5) {
  const all = { ...PASSES, 'submissions/accepted/mine.sh': solution, ...files };
  return (await judgeFiles(workspace, all, timeLimit))['accepted/mine']!;
}

describe.each<[string, Files]>([
  ['batch', {}],
  ["DOMjudge's", { 'problem.yaml': 'validation: custom multi-pass\nlimits: { validation_passes: 3 }' }],
  [
    'interactive',
    {
      'problem.yaml': passes('[interactive, multi-pass]'),
      'output_validator/run': sh(`read n < "$1"; echo $n; ${RULING}\nexit 42`),
    },
  ],
])('%s', (_, files) => {
  test('each pass gets the input that the last one left, and the feedback folder stays', async () => {
    expect((await judged(files)).tests).toMatchObject([{ verdict: 'AC', message: 'saw 2\nsaw 4\nsaw 8' }]);
  });

  test.each([
    ['1) echo 3;;', 'WA', /^pass 1: saw 3(?![^]*input of)/],
    ['4) echo 9;;', 'WA', /^pass 3: saw 2\nsaw 4\nsaw 9\n[^]*The input of pass 3:\n {2}4$/],
    ['2) echo 4; exit 7;;', 'RE', /^pass 2: exited with code 7/],
    [`2) ${SPIN};;`, 'TLE', /^pass 2: used more than/],
  ])('"%s" gets %s, and the message names the pass', async (cases, verdict, message) => {
    const result = await judged(files, doubling(cases), verdict === 'TLE' ? 0.2 : 5);
    expect(result).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test('a file that a solution writes is gone in the next pass', async () => {
    const yaml = `${String(files['problem.yaml'] ?? passes())}\nallow_file_writing: true`;
    const keeper = sh(
      'set -e; read n; [ ! -e note ]; [ ! -e "$TMPDIR/more" ]; touch note "$TMPDIR/more"; echo $((2 * n))',
    );
    expect(await judged({ ...files, 'problem.yaml': yaml }, keeper)).toMatchObject({ verdict: 'AC' });
  });
});

test('each pass has the whole time limit, and the test reports its slowest pass', async () => {
  const burner = `const n = Number(require('fs').readFileSync(0, 'utf8'));
    const usedMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
    while (n < 4 && usedMs() < 600);
    console.log(2 * n);`;
  const results = await judgeFiles(workspace, { ...PASSES, 'submissions/accepted/burner.js': burner }, 1);
  const [result] = results['accepted/burner.js']!.tests;
  expect(result!.verdict).toBe('AC');
  expect(result!.cpuMs).toBeGreaterThan(550);
});

test.each<[string, Files]>([
  [
    'pass 2: the validator asks for another pass, and the limit is 2 passes',
    { 'problem.yaml': `${MODERN}type: multi-pass` },
  ],
  ['wrote nextpass.in for an output that it rejects', { 'output_validator/run': batch('exit 43') }],
])('the fault of a validator is JE: %s', async (message, files) => {
  expect(await judged(files)).toMatchObject({ verdict: 'JE', message: expect.stringContaining(message) });
});

test('only the last pass needs a score, and every pass has the arguments of its own test', async () => {
  const result = await judged(
    {
      'problem.yaml': passes('[scoring, multi-pass]'),
      ...testsOf({ 'secret/2': 2 }),
      'data/secret/test_group.yaml': 'max_score: unbounded',
      'data/secret/1.yaml': 'output_validator_args: ["7"]\nargs: ["2"]',
      'data/secret/2.yaml': 'output_validator_args: ["30"]\nargs: ["2"]',
      'output_validator/run': batch('[ $got = 8 ] && echo $4 > "$3score.txt"'),
    },
    sh('read n; echo $(($1 * n))'),
  );
  expect(result).toMatchObject({ verdict: 'AC', score: 37 });
});

test('without the type, nextpass.in is ignored, and the message says so', async () => {
  const { tests } = await judged({ 'problem.yaml': MODERN });
  expect(tests).toMatchObject([{ verdict: 'AC', message: expect.stringContaining('nextpass.in is ignored') }]);
});

test.each([
  ['2\n---\n4\n---\n8\n', 'AC', 'saw 8'],
  ['2\n---\r\n4\n--- \n8', 'AC', 'saw 8'],
  ['2\n', 'WA', 'pass 2: there is no output for this pass'],
  ['2\n---\n5\n---\n10\n', 'WA', 'pass 2: saw 2\nsaw 5'],
  ['2\n---\n4\n---\n8\n---\n16\n', 'WA', 'ends after 3 passes'],
])('the ready output %j is %s', async (output, verdict, message) => {
  const { protocol } = await workspace.presented(folderWith(PASSES));
  const check = await protocol.check({ input: Buffer.from('1\n'), answer: Buffer.alloc(0) }, Buffer.from(output));
  expect(check).toMatchObject({ verdict, message: expect.stringContaining(message) });
});

describe('new inputs', () => {
  const work = (files: Files = {}) => {
    const mine = folderWith({ 'gen.sh': sh('echo 3'), 'late.sh': doubling('6) echo 13;;') });
    const place = folderWith({ ...PASSES, 'submissions/accepted/good.sh': doubling(), ...files });
    const flags = ['--generator', join(mine, 'gen.sh'), '--time-limit', '5', '--out', mine];
    return ['stress', place, join(mine, 'late.sh'), ...flags];
  };

  test('stress finds a fault in a later pass', async () => {
    const { counterexample } = await grundyJson(work());
    expect(counterexample).toMatchObject({
      input: '3\n',
      actual: '13\n',
      explanation: expect.stringMatching(/^pass 2/),
    });
  });

  test('stress refuses if the validator needs an answer file', async () => {
    const { exitCode, stderr } = await grundy(work({ 'output_validator/run': batch('[ -s "$2" ] || exit 1') }));
    expect({ exitCode, stderr }).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('no answer file can be made'),
    });
  });
});
