import { expect, test } from 'vitest';
import { parse } from 'yaml';
import type { PackageSolution } from '../../../../checker/judging/package.js';
import { uuidOf, type PackageDescription } from '../../../../checker/packages/description/description.js';
import type { PackageFile } from '../../../../checker/packages/description/files.js';
import { exportAs } from '../../../../checker/packages/export/export.js';
import type { FormatName } from '../../../../checker/packages/formats.js';
import { expectationOf, validatorFiles } from '../../../../checker/packages/game/export/programs.js';
import { describeGroups, groupNames, type GameTests } from '../../../../checker/packages/game/export/tests.js';
import type { Verdict } from '../../../../problem/verdict.js';
import { ownText } from '../../../support/files.js';

const data = { input: Buffer.from('1\n'), answer: Buffer.from('2\n') };
const testOf = (input: number) => ({ ...data, name: 'x/1-a b', input: Buffer.from(`${input}\n`) });
const tests = (count: number, first: number) => Array.from({ length: count }, (_, index) => testOf(first + index));
const texts = { documents: [{ language: 'en', kind: 'md', content: 'Text\n' }], figures: [] } as const;

interface Changes extends Partial<GameTests> {
  submissions?: (Pick<PackageSolution, 'role' | 'expected'> & { name: string; files: PackageFile[] })[];
  description?: Partial<PackageDescription>;
}

async function exported(format: FormatName, { submissions = [], ...changes }: Changes = {}) {
  const game: GameTests = {
    isScored: format !== 'domjudge',
    isInteractive: false,
    samples: [data],
    subtasks: [
      { name: 'small', points: 30, tests: tests(2, 10) },
      { name: 'big', points: 70, tests: tests(101, 100) },
    ],
    ...changes,
  };
  const description: PackageDescription = {
    about: { title: 'Nim: yes', uuid: uuidOf('nim') },
    limits: { timeSeconds: 1.5, memoryMiB: 256, outputMiB: 64 },
    isScored: game.isScored,
    isInteractive: false,
    statement: texts,
    groups: describeGroups(game),
    inputValidators: [{ path: 'validate.py', content: '\n' }],
    solutions: submissions.map((one) => ({ ...one, ...expectationOf(one, groupNames(game), false) })),
    ...changes.description,
  };
  const { files, leftOut, notes } = await exportAs(format, { describe: async () => ({ description, notes: [] }) });
  const text = (path: string) => String(files.find((file) => file.path === path)?.content);
  return {
    paths: files.map(({ path }) => path),
    text,
    yaml: (path: string) => parse(text(path)),
    files,
    leftOut,
    notes,
  };
}

const solution = (small: Verdict[], big: Verdict[]): Changes => ({
  submissions: [{ name: 's', role: 'wrong', expected: { small, big }, files: [{ path: 's.py', content: 'pass\n' }] }],
});

test.each<[Verdict[], Verdict[], ...(string | undefined)[]]>([
  [['AC'], ['AC'], 'accepted', 'accepted', 'accepted'],
  [['PE'], ['AC'], 'accepted', 'accepted', 'accepted'],
  [['WA'], ['WA'], 'wrong_answer', 'wrong_answer', 'wrong_answer'],
  [['RE'], ['MLE'], 'run_time_error', 'run_time_error', 'run_time_error'],
  [['AC'], ['TLE'], 'time_limit_exceeded', 'partially_accepted', 'time_limit_exceeded'],
  [['AC'], ['TLE', 'MLE'], 'brute_force', 'partially_accepted', undefined],
  [['WA'], ['TLE'], 'rejected', undefined, 'wrong_answer'],
  [['AC', 'WA'], ['WA'], 'wrong_answer', undefined, 'wrong_answer'],
  [['AC'], ['AC', 'TLE'], undefined, undefined, undefined],
])('a solution with %j and then %j is filed under %s, %s and %s', async (small, big, ...folders) => {
  const results = await Promise.all(
    (['2025-09', 'legacy', 'domjudge'] as const).map((format) => exported(format, solution(small, big))),
  );
  expect(results.map(({ paths }) => paths.find((path) => path.endsWith('s.py'))?.split('/')[1])).toEqual(folders);
  expect(results.map(({ leftOut }) => leftOut.length === 1)).toEqual(folders.map((folder) => folder === undefined));
});

const accepted = (...paths: string[]): Changes => ({
  submissions: [
    {
      name: 's',
      role: 'correct',
      expected: { small: ['AC'], big: ['AC'] },
      files: paths.map((path) => ({ path, content: '\n' })),
    },
  ],
});

test('DOMjudge gets a solution in one folder, but not one in several', async () => {
  expect((await exported('domjudge', accepted('s/a.c', 's/a.h'))).paths).toContain('submissions/accepted/s/a.h');
  expect((await exported('domjudge', accepted('s/a.c', 's/lib/a.h'))).leftOut).toMatchObject([{ solution: 's' }]);
});

test.each([
  ['2025-09', /javascript: .*/],
  ['domjudge', /sudo .*/],
] as const)('a %s package with JavaScript says how to set the judge up, as the manual does', async (format, step) => {
  const statement = { ...texts, documents: [{ ...texts.documents[0], kind: 'tex' }] };
  const notesWith = async (path: string) =>
    (await exported(format, { isScored: false, description: { statement }, ...accepted(path) })).notes;
  expect(ownText('docs/exporting.md')).toContain(`${step.exec((await notesWith('s.js')).join('\n'))![0]}\n`);
  expect(await notesWith('s.cpp')).toEqual([]);
});

const REPEATS = {
  subtasks: [
    { name: 'small', points: 30, tests: [1, 2].map(testOf) },
    { name: 'big', points: 70, tests: [3, 2].map(testOf) },
  ],
};
const inputsOf = ({ files }: Awaited<ReturnType<typeof exported>>) =>
  files.filter(({ path }) => path.endsWith('.in')).map(({ content, sameAs }) => sameAs ?? Number(content));

test.each(['2025-09', 'legacy', 'domjudge'] as const)('a pass-fail %s package has each input once', async (format) => {
  expect(inputsOf(await exported(format, { ...REPEATS, isScored: false }))).toEqual([1, 2, 3]);
});

test('a scored subtask keeps the tests that it repeats, as links', async () => {
  expect(inputsOf(await exported('legacy', REPEATS))).toEqual([
    1,
    'data/sample/1.in',
    2,
    3,
    'data/secret/1-small/2-a_b.in',
  ]);
});

test('a group of nothing but repeats is not emptied', async () => {
  const subtasks = [{ name: 'small', points: 100, tests: [testOf(1)] }];
  expect(inputsOf(await exported('2025-09', { subtasks, isScored: false }))).toEqual([1, 'data/sample/1.in']);
});

test('a solution need not fail in a group that has lost a test, but must fail somewhere', async () => {
  const { yaml } = await exported('2025-09', { ...REPEATS, isScored: false, ...solution(['WA'], ['WA']) });
  const rules = yaml('submissions/submissions.yaml');
  expect(rules.wrong_answer.required).toEqual(['WA']);
  expect(rules['wrong_answer/s.py']['secret/1-small']).not.toHaveProperty('required');
});

test("a sample's dialogue can be downloaded, a file for each side", async () => {
  const { text } = await exported('2025-09', {
    samples: [{ ...data, interaction: '<2\n<1 3\n>2 1 2\n<1 1 1\n>2 3 3\n' }],
  });
  expect(text('data/sample/1.in.download')).toBe('2\n1 3\n1 1 1\n');
  expect(text('data/sample/1.ans.download')).toBe('2 1 2\n2 3 3\n');
});

test('in 2025-09 a wrong solution may fail in any way after its first failure, but not in a group that it passes', async () => {
  const rules = (await exported('2025-09', solution(['AC'], ['WA']))).yaml('submissions/submissions.yaml');
  const failing = { permitted: ['AC', 'WA', 'TLE', 'RTE'], required: ['WA'], use_for_time_limit: false };
  expect(rules.wrong_answer).toEqual(failing);
  expect(rules['wrong_answer/s.py']).toMatchObject({
    'secret/1-small': { permitted: ['AC'] },
    'secret/2-big': failing,
  });
});

test.each(['2025-09', 'legacy', 'domjudge'] as const)('%s has permitted names, which sort in order', async (format) => {
  const { paths, yaml } = await exported(format);
  const names = paths.flatMap((path) => path.split('/')).filter((name) => name !== '.timelimit');
  expect(names.filter((name) => !/^\w[\w.-]*$/.test(name))).toEqual([]);
  const inputs = paths.filter((path) => path.endsWith('.in'));
  expect(new Set(inputs).size).toBe(104);
  expect(inputs).toEqual(inputs.toSorted());
  expect(yaml('problem.yaml')).toMatchObject({ name: 'Nim: yes', uuid: uuidOf('nim') });
});

test('a time limit of a second and a half is kept', async () => {
  expect((await exported('2025-09')).yaml('problem.yaml').limits).toMatchObject({
    time_limit: 1.5,
    time_resolution: 1.5,
  });
  expect((await exported('legacy')).text('.timelimit')).toBe('1.5\n');
  expect((await exported('domjudge')).text('domjudge-problem.ini')).toBe('timelimit = 1.5\n');
});

test('a pass-fail package has no key of scoring, and still validates by subtask', async () => {
  const { yaml, paths, text } = await exported('2025-09', { isScored: false });
  expect(yaml('problem.yaml').type).toBe('pass-fail');
  expect(paths.filter((path) => /score|scoring/.test(text(path)))).toEqual([]);
  expect(yaml('data/secret/2-big/test_group.yaml')).toEqual({
    input_validator_args: ['big'],
    output_validator_args: ['case_sensitive'],
  });
});

test("a game's own checker is declared case-sensitive, also for the outputs that BAPCtools makes up", async () => {
  const { yaml } = await exported('2025-09', {
    description: { outputValidators: [{ name: 'validate', files: validatorFiles('\n') }] },
  });
  for (const folder of ['sample', 'valid_output', 'secret/2-big'])
    expect(yaml(`data/${folder}/test_group.yaml`).output_validator_args).toEqual(['case_sensitive']);
});

test("the uuid is that of Python's uuid5, and differs between problems", () => {
  expect(uuidOf('nim')).toBe('f6e67694-19bc-5f4c-9308-a9c79cb899f7');
  expect(uuidOf('nim2')).not.toBe(uuidOf('nim'));
});

test.each<[FormatName, Partial<PackageDescription>, string]>([
  ['legacy', { validatorGivesScores: true }, 'its output validator gives scores'],
  ['legacy', { isMultiPass: true }, 'that format has no multi-pass problems'],
  ['2025-09', { isMinimised: true }, 'that format cannot say that a lower score is better'],
  ['domjudge', { isScored: true }, 'DOMjudge has no points for groups'],
])('%s refuses a description with %j, whatever it was read from', async (format, description, reason) => {
  await expect(exported(format, { description })).rejects.toThrow(`cannot be exported as ${format}: ${reason}`);
});

test("a header outside the output validator's folder gets a remark only where it is no longer found", async () => {
  const files = [{ path: 'check.cpp', content: '#include "../input_validators/validate.py"\n' }];
  const notesOf = async (format: FormatName) =>
    (await exported(format, { description: { outputValidators: [{ name: 'check', files }] } })).notes.join();
  expect(await notesOf('2025-09')).not.toContain('no longer at that path');
  expect(await notesOf('legacy')).toContain('output_validators/check/check.cpp includes ../input_validators');
});
