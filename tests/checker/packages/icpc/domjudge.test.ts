import { expect, test } from 'vitest';
import { sharedWorkspace } from '../../../support/workspace.js';
import { folderWith } from '../../../support/files.js';
import { doubling, judgeFiles, judgeOwn, sh, testsOf, TWICE, twiceWith, type Files } from './packages.js';

const workspace = sharedWorkspace();
const tagged = (source: string, tags: Record<string, string | number>) =>
  source +
  Object.entries(tags)
    .map(([kind, value]) => `# @EXPECTED_${kind}@: ${value}\n`)
    .join('');

test("DOMjudge's names of folders are rules, and a tag that disagrees with its folder wins", async () => {
  const wrong = doubling('3) echo 0;;');
  const place = twiceWith({
    'problem.yaml': '',
    'submissions/wrong-answer/met.sh': wrong,
    'submissions/run-error/unmet.sh': wrong,
    'submissions/no_output/met.sh': sh(''),
    'submissions/accepted/bad.sh': tagged(wrong, { RESULTS: 'WRONG-ANSWER' }),
    'submissions/accepted/odd.sh': tagged(doubling(), { RESULTS: 'FINE' }),
    'submissions/wrong_answer/right.sh': tagged(doubling(), { RESULTS: 'CORRECT, WRONG-ANSWER' }),
    'submissions/mixed/other_tag.sh': tagged(wrong, { SCORE: 'CORRECT' }),
  });
  const problem = await workspace.problem(place, { timeLimit: 5 });
  const results = Object.values(await judgeOwn(workspace, problem));
  expect(results).toHaveLength(8);
  expect(results.filter(({ asExpected }) => !asExpected).map(({ solution }) => solution)).toEqual([
    'mixed/other_tag.sh',
    'run-error/unmet.sh',
    'wrong_answer/right.sh',
  ]);
  expect(problem.manifest.solutions[0]).toMatchObject({ role: 'reference', program: { name: 'accepted/good.sh' } });
  expect(problem.manifest.notes).toEqual(
    ['The tag counts', '"FINE"', 'exactly NO-OUTPUT'].map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [{ 'domjudge-problem.ini': '' }, true],
  [{}, false],
])('with %j, a wrong answer and then a crash is as wrong_answer expects: %s', async (files, asExpected) => {
  const both = { 'problem.yaml': '', 'submissions/wrong_answer/both.sh': doubling('2) echo 0;; 3) exit 1;;') };
  expect((await judgeFiles(workspace, { ...TWICE, ...both, ...files }))['wrong_answer/both']).toMatchObject({
    asExpected,
  });
});

const SCORED: Files = {
  'problem.yaml': 'type: scoring',
  ...testsOf({ 'sample/1': 1, 'secret/a/1': 2, 'secret/a/2': 3, 'secret/b/1': 4, 'secret/b/2': 5 }),
  'data/testdata.yaml': 'on_reject: continue',
  'data/secret/testdata.yaml': 'on_reject: continue',
  'data/secret/a/testdata.yaml': 'accept_score: 15',
  'data/secret/b/testdata.yaml': 'accept_score: 25\non_reject: continue',
};

test('accept_score is the score of a group, and @EXPECTED_SCORE@ is checked', async () => {
  const results = await judgeFiles(workspace, {
    ...SCORED,
    'submissions/accepted/good.sh': tagged(doubling(), { SCORE: 40 }),
    'submissions/partial/met.sh': tagged(doubling('2) echo 0;;'), { RESULTS: 'WRONG-ANSWER', SCORE: 25 }),
    'submissions/partial/unmet.sh': tagged(doubling('5) echo 0;;'), { SCORE: 25 }),
  });
  expect(Object.values(results).map(({ score, unmet }) => [score, unmet])).toEqual([
    [40, []],
    [25, []],
    [15, ['scored 15 on secret, but 25 is expected']],
  ]);
});

test("the validator runs though problem.yaml does not ask for it, and its scores count, also a wrong answer's", async () => {
  const place = folderWith({
    ...SCORED,
    'domjudge-problem.ini': 'timelimit = 5',
    'output_validators/v/run': sh('read n; echo $n > "$3score.txt"; [ $n = 8 ] && exit 43; exit 42'),
    'submissions/wrong_answer/a+b.sh': doubling(),
  });
  const problem = await workspace.problem(place);
  expect((await judgeOwn(workspace, problem))['wrong_answer/a+b']).toMatchObject({
    verdict: 'WA',
    score: 4 + 6 + 8 + 10,
  });
  expect(problem.manifest.notes).toEqual(
    ['is run without', 'score of a whole group', 'a+b.sh is kept', 'first failure'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

test('a secret test that DOMjudge would not score is an error', async () => {
  const place = folderWith({ ...SCORED, 'problem.pdf': '', ...testsOf({ 'secret/c/1': 6 }) });
  await expect(workspace.problem(place, { timeLimit: 1 })).rejects.toThrow('would not score the test secret/c/1');
});
