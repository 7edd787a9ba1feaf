/** Groups within groups, and groups that depend on others. */
import { expect, test } from 'vitest';
import { folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, judgeFiles, MODERN, testsOf, TWICE, type Files } from './packages.js';

const workspace = sharedWorkspace();
const NESTED = testsOf({
  'secret/a/x/1': 1,
  'secret/a/x/2': 2,
  'secret/a/y/deep/3': 3,
  'secret/a/y/4': 4,
  'secret/b/5': 5,
});
const DRAFT = 'problem_format_version: 2023-07-draft\ntype: scoring';

/** The score of a solution that is right, and then of those that are wrong on just 1, 2 and so on. */
async function scoresIn(files: Files, tests = 5) {
  const wrongOn = (n: number) => [`submissions/other/${n}.sh`, doubling(`${n}) echo no;;`)];
  const solutions = Object.fromEntries(Array.from({ length: tests + 1 }, (_, n) => wrongOn(n)));
  return Object.values(await judgeFiles(workspace, { ...files, ...solutions })).map(({ score }) => score);
}

const LEGACY: Files = {
  ...NESTED,
  'problem.yaml': 'type: scoring',
  'data/testdata.yaml': 'on_reject: continue\ngrader_flags: always_accept\naccept_score: 10',
  'data/secret/a/x/testdata.yaml': 'on_reject: break\naccept_score: 3',
  'data/secret/a/y/testdata.yaml': 'grader_flags: avg',
  'data/secret/a/y/deep/testdata.yaml': 'accept_score: 30\nreject_score: 2',
};

test('legacy keys are inherited one by one, to any depth', async () => {
  // x gives 3 + 3, y the average of 10 and 30, and b gives 10.
  expect(await scoresIn(LEGACY)).toEqual([36, 30, 33, 22, 31, 26]);
});

test('for DOMjudge each innermost group is all or nothing', async () => {
  const go = 'on_reject: continue\n';
  const files = {
    ...testsOf({ 'secret/a/x/1': 1, 'secret/a/x/2': 2, 'secret/a/y/3': 3, 'secret/b/4': 4 }),
    'problem.yaml': 'type: scoring',
    'domjudge-problem.ini': '',
    'data/testdata.yaml': go,
    'data/secret/testdata.yaml': go,
    'data/secret/a/testdata.yaml': `${go}grader_flags: avg`,
    'data/secret/a/x/testdata.yaml': 'accept_score: 20',
    'data/secret/a/y/testdata.yaml': 'accept_score: 60',
    'data/secret/b/testdata.yaml': 'accept_score: 7',
  };
  expect(await scoresIn(files, 4)).toEqual([47, 37, 37, 17, 40]);
});

const drafted = (a: string, x: string, b = 'score: 20'): Files => ({
  ...NESTED,
  'problem.yaml': DRAFT,
  'data/secret/a/testdata.yaml': `scoring: { score: 80, ${a} }`,
  'data/secret/a/x/testdata.yaml': `scoring: { ${x} }`,
  'data/secret/b/testdata.yaml': `scoring: { ${b} }`,
});

test.each([
  ['y gets what x leaves', drafted('aggregation: sum', 'score: 30, aggregation: sum'), [100, 85, 85, 50, 50, 80]],
  ['under min each gets all', drafted('aggregation: min', 'aggregation: sum'), [100, 60, 60, 20, 20, 80]],
  [
    'b needs an inner group',
    drafted('aggregation: sum', 'score: 30', 'score: 20, require-pass: secret/a/y'),
    [100, 70, 70, 30, 30, 80],
  ],
])('in the 2023-07 draft, %s', async (_, files, scores) => {
  expect(await scoresIn(files)).toEqual(scores);
});

test.each([
  [drafted('aggregation: sum', 'score: 90'), 'can give 90 points, and the max_score of data/secret/a is 80'],
  [drafted('', 'aggregation: sum'), 'data/secret/a is pass-fail, and so data/secret/a/x must be pass-fail too'],
  [drafted('aggregation: sum', 'require_pass: secret/a'), 'which does not come before it'],
])('inner groups that break the rules are refused: %#', async (files, reason) => {
  await expect(workspace.problem(folderWith(files), { timeLimit: 1 })).rejects.toThrow(reason);
});

test.each([
  [LEGACY, 6],
  [drafted('aggregation: sum', 'score: 30'), 30],
])('submissions.yaml can ask for the score of an inner group: %#', async (files, score) => {
  const results = await judgeFiles(workspace, {
    ...files,
    'submissions/accepted/good.sh': doubling(),
    'submissions/submissions.yaml': 'accepted/*: { secret/a/x: { score: 1 } }',
  });
  expect(results['accepted/good']!.unmet).toEqual([`scored ${score} on secret/a/x, but 1 is expected`]);
});

const CHAINED: Files = {
  'problem.yaml': `${MODERN}type: scoring`,
  'input_validators/range/run': TWICE['input_validators/range/run']!,
  ...testsOf({ 'secret/a/1': 1, 'secret/b/2': 2, 'secret/c/3': 3, 'secret/c/4': 4 }),
  'data/secret/a/test_group.yaml': 'max_score: 10\ninput_validator_args: ["1"]',
  'data/secret/b/test_group.yaml': 'max_score: 30\nrequire_pass: secret/a\ninput_validator_args: { range: ["2"] }',
  'data/secret/c/test_group.yaml':
    'max_score: 60\nscore_aggregation: sum\nrequire_pass: [secret/b]\ninput_validator_args: ["9"]',
};

test('a group that require_pass bars counts as failed for the groups after it', async () => {
  expect(await scoresIn(CHAINED, 4)).toEqual([100, 0, 10, 70, 70]);
});

test('each group validates with its own arguments', async () => {
  const { inputs } = await workspace.presented(folderWith({ ...CHAINED, ...testsOf({ 'secret/b/large': 7 }) }));
  expect(await Promise.all([1, 2, 5, 7, 10].map((n) => inputs.validate(Buffer.from(`${n}\n`))))).toMatchObject([
    { subtasks: ['a', 'b', 'c'] },
    { subtasks: ['b', 'c'] },
    { subtasks: ['c'] },
    { fault: { reason: expect.stringContaining('as the test secret/b/large') } },
    { kind: 'invalid' },
  ]);
});
