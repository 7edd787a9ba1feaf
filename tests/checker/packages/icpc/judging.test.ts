import { expect, test } from 'vitest';
import { resultsTable } from '../../../../scripts/views/terminal/judging.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, judgeFiles, judgeOwn, MODERN, sh, SPIN, testsOf, TWICE, twiceWith, type Files } from './packages.js';

const workspace = sharedWorkspace();
const each = <Value>(
  results: Awaited<ReturnType<typeof judgeFiles>>,
  pick: (result: (typeof results)[string]) => Value,
) => Object.fromEntries(Object.entries(results).map(([name, result]) => [name, pick(result)]));

test.each([
  ['', true],
  [MODERN, false],
])('with the problem.yaml %j, too slow and also wrong is as expected: %s', async (yaml, asExpected) => {
  const both = { 'submissions/time_limit_exceeded/both.sh': doubling(`2) ${SPIN};; 4) echo 0;;`) };
  const result = (await judgeFiles(workspace, { ...TWICE, 'problem.yaml': yaml, ...both }, 0.1))[
    'time_limit_exceeded/both'
  ]!;
  expect(result.tests.map(({ verdict }) => verdict)).toEqual(['AC', 'TLE', 'AC', 'WA']);
  expect(result.asExpected).toBe(asExpected);
});

test('folders, submissions.yaml and DOMjudge comments say what is permitted and required', async () => {
  const [wrong, crashing] = [doubling('3) echo 0;;'), doubling('3) echo 0;; 4) exit 1;;')];
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'submissions/wrong_answer/wrong.sh': wrong,
    'submissions/wrong_answer/right.sh': doubling(),
    'submissions/wrong_answer/crashing.sh': crashing,
    'submissions/wrong_answer/on_sample.sh': doubling('1) echo 0;;'),
    'submissions/run_time_error/crashing.sh': crashing,
    'submissions/rejected/early.sh': wrong,
    'submissions/rejected/late.sh': wrong,
    'submissions/bound/upper.sh': wrong,
    'submissions/mixed/met.sh': `${wrong}# @EXPECTED_RESULTS@: TIMELIMIT, WRONG-ANSWER`,
    'submissions/mixed/unmet.sh': `${wrong}# @EXPECTED_RESULTS@: CORRECT`,
    'submissions/submissions.yaml': `
run_time_error: {permitted: [AC, WA, RTE]}
bound: {use_for_time_limit: upper}
wrong_answer/*:
  sample: {permitted: [AC]}
rejected/early.sh:
  secret/{2,3}: {required: [WA]}
rejected/l*:
  secret/4: {required: [WA]}`,
  });
  expect(each(results, ({ unmet }) => unmet!.join().split('\n')[0])).toEqual({
    'accepted/good': '',
    'wrong_answer/wrong': '',
    'wrong_answer/right': 'should get WA on some test, and does not',
    'wrong_answer/crashing': 'got RE on secret/4, but only AC or WA is permitted',
    'wrong_answer/on_sample': 'got WA on sample/1, but only AC is permitted',
    'run_time_error/crashing': '',
    'rejected/early': '',
    'rejected/late': 'should get WA on some test of secret/4, and does not',
    'bound/upper': 'should get TLE on some test, and does not',
    'mixed/met': '',
    'mixed/unmet': 'got WA, but AC is expected',
  });
  expect(each(results, ({ asExpected }) => asExpected)).toEqual(each(results, ({ unmet }) => unmet!.length === 0));
});

test('a submission is not blamed for lacking a verdict where the validator failed', async () => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'output_validator/run': sh('exit 1'),
    'submissions/wrong_answer/wrong.sh': doubling('3) echo 0;;'),
  });
  expect(results['wrong_answer/wrong']!.unmet).toEqual([expect.stringContaining('got JE')]);
});

test('the table does not say that a group with no highest score is worth 0', async () => {
  const place = twiceWith({
    'problem.yaml': `${MODERN}type: scoring`,
    'data/secret/test_group.yaml': 'max_score: unbounded',
    'output_validator/run': sh('[ $(cat) = 2 ] || echo 7 > "$3score.txt"; exit 42'),
  });
  const problem = await workspace.problem(place, { timeLimit: 5 });
  const [heading, row] = resultsTable(problem, Object.values(await judgeOwn(workspace, problem)));
  expect(heading).toMatch(/sample \(0\) +secret +score/);
  expect(row).toMatch(/ 21$/);
});

const GROUPS: Files = {
  ...testsOf({ 'sample/1': 1, 'secret/a/1': 2, 'secret/a/2': 3, 'secret/b/1': 4, 'secret/b/2': 5 }),
  'submissions/accepted/good.sh': doubling(),
  'submissions/partially_accepted/not2.sh': doubling('2) echo 0;;'),
  'submissions/partially_accepted/not4.sh': doubling('4) echo 0;;'),
};
const scores = async (files: Files) =>
  Object.values(await judgeFiles(workspace, { ...GROUPS, ...files })).map(({ score, asExpected }) => [
    score,
    asExpected,
  ]);

test('legacy groups are scored by the default grader', async () => {
  const graded = {
    'problem.yaml': 'type: scoring',
    'data/testdata.yaml': 'on_reject: continue\ngrader_flags: ignore_sample',
    'data/secret/testdata.yaml': 'grader_flags: accept_if_any_accepted',
    'data/secret/a/testdata.yaml': 'on_reject: break\naccept_score: 30\ngrader_flags: min',
    'data/secret/b/testdata.yaml': 'accept_score: 35\ngrader_flags: sum',
  };
  expect(await scores(graded)).toEqual([
    [100, true],
    [70, true],
    [65, true],
  ]);
  // With no settings a test is worth 1, and a rejected solution has no score.
  expect(await scores({ 'problem.yaml': 'type: scoring' })).toEqual([
    [5, true],
    [0, false],
    [0, false],
  ]);
});

test.each([
  ['2025-09', 'test_group', 'max_score: 30', 'max_score: 70\nscore_aggregation: sum\nrequire_pass: secret/a'],
  [
    '2023-07-draft',
    'testdata',
    'scoring: {score: 30}',
    'scoring: {score: 70, aggregation: sum, require_pass: secret/a}',
  ],
])('%s groups are scored, and may require others', async (version, file, a, b) => {
  const files = {
    'problem.yaml': `problem_format_version: ${version}\ntype: scoring`,
    [`data/secret/a/${file}.yaml`]: a,
    [`data/secret/b/${file}.yaml`]: b,
    'submissions/submissions.yaml': 'partially_accepted: {score: [60, 70]}',
  };
  expect(await scores(files)).toEqual([
    [100, true],
    [0, false],
    [65, true],
  ]);
});

test.each([
  ['min', 'echo 0.5 > "$3score_multiplier.txt"', { verdict: 'AC', score: 50 }],
  ['sum', 'echo 7 > "$3score.txt"', { verdict: 'AC', score: 21 }],
  ['sum', 'echo 70 > "$3score.txt"', { verdict: 'JE' }],
  ['pass-fail', 'echo 7 > "$3score.txt"', { verdict: 'JE' }],
])("under %s, a validator's %s gives %j", async (aggregation, body, expected) => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'problem.yaml': `${MODERN}type: scoring`,
    'data/secret/test_group.yaml': `score_aggregation: ${aggregation}`,
    'output_validator/run': sh(`${body}; exit 42`),
  });
  expect(results['accepted/good']).toMatchObject(expected);
});

test('a score beyond the range of its group is a fault of the package', async () => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'problem.yaml': 'type: scoring\nvalidation: custom score',
    'data/secret/testdata.yaml': 'range: 0 20\ngrader_flags: no_errors',
    'output_validators/v/run': sh('read n; echo $n > "$3score.txt"; exit 42'),
    'submissions/accepted/greedy.sh': sh('echo 7'),
  });
  expect(results['accepted/good']).toMatchObject({ verdict: 'AC', score: 20, asExpected: true });
  expect(results['accepted/greedy']).toMatchObject({
    verdict: 'JE',
    score: 0,
    asExpected: false,
    message: 'data/secret gives a score of 21, and its range is 0 to 20',
  });
});

test("a draft of 2023-07 with the legacy grader's keys is scored by that grader", async () => {
  const files = {
    'problem.yaml': 'problem_format_version: 2023-07-draft\ntype: scoring',
    'data/testdata.yaml': 'on_reject: continue\ngrader_flags: ignore_sample',
    'data/secret/testdata.yaml': 'grader_flags: accept_if_any_accepted',
    'data/secret/a/testdata.yaml': 'accept_score: 10\ngrader_flags: min',
    'data/secret/b/testdata.yaml': 'accept_score: 90\ngrader_flags: min',
  };
  expect((await scores(files)).map(([score]) => score)).toEqual([100, 90, 10]);
});

test('a message is looked for in all of judgemessage.txt and nowhere else, and is kept short', async () => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'output_validator/run': sh(`read word
      if [ $word = team ]; then echo middle > "$3teammessage.txt"; else printf "%09000d $word %09000d" 0 0 > "$3judgemessage.txt"; fi
      exit 42`),
    'submissions/accepted/good.sh': sh('echo middle'),
    'submissions/accepted/team.sh': sh('echo team'),
    'submissions/accepted/other.sh': sh('echo other'),
    'submissions/submissions.yaml': 'accepted: {message: "0 middle 0"}\naccepted/team.sh: {message: middle}',
  });
  expect(each(results, ({ unmet }) => unmet!.length)).toEqual({
    'accepted/good': 0,
    'accepted/other': 1,
    'accepted/team': 2,
  });
  expect(results['accepted/good']!.tests[0]!.message.length).toBeLessThan(4100);
});
