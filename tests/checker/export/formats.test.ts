import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { uuidOf, type Contents } from '../../../checker/export/contents.js';
import { FORMATS, type FormatName } from '../../../checker/export/formats.js';
import type { Verdict } from '../../../problem/verdict.js';

const data = { input: Buffer.from('1\n'), answer: Buffer.from('2\n') };
const tests = (count: number) => Array.from({ length: count }, (_, index) => ({ name: `x/${index + 1}-a b`, ...data }));

function exported(format: FormatName, changes: Partial<Contents> = {}) {
  const { files, leftOut } = FORMATS[format].layOut({
    id: 'nim',
    title: 'Nim: yes',
    limits: { timeSeconds: 1.5, memoryMiB: 256, outputMiB: 64 },
    isScored: FORMATS[format].canScore,
    statement: 'Text\n',
    editorial: 'Text\n',
    samples: [data],
    groups: [
      { name: 'small', points: 30, tests: tests(2) },
      { name: 'big', points: 70, tests: tests(101) },
    ],
    inputValidator: '\n',
    outputCheck: { kind: 'tokens' },
    submissions: [],
    ...changes,
  });
  const text = (path: string) => String(files.find((file) => file.path === path)?.content);
  return { paths: files.map(({ path }) => path), text, yaml: (path: string) => parse(text(path)), leftOut };
}

const solution = (small: Verdict[], big: Verdict[]): Partial<Contents> => ({
  submissions: [{ name: 's', role: 'wrong', expected: { small, big }, files: [{ path: 's.py', content: 'pass\n' }] }],
});

test.each<[Verdict[], Verdict[], ...(string | undefined)[]]>([
  [['AC'], ['AC'], 'accepted', 'accepted', 'accepted'],
  [['PE'], ['AC'], 'accepted', 'accepted', 'accepted'],
  [['WA'], ['WA'], 'wrong_answer', 'wrong_answer', 'wrong_answer'],
  [['RE'], ['MLE'], 'run_time_error', 'run_time_error', 'run_time_error'],
  [['AC'], ['TLE'], 'time_limit_exceeded', 'partially_accepted', 'time_limit_exceeded'],
  [['AC'], ['TLE', 'MLE'], 'brute_force', 'partially_accepted', 'mixed'],
  [['WA'], ['TLE'], 'rejected', undefined, 'wrong_answer'],
  [['AC', 'WA'], ['WA'], 'wrong_answer', undefined, 'wrong_answer'],
  [['AC'], ['AC', 'TLE'], undefined, undefined, 'mixed'],
])('a solution with %j and then %j is filed under %s, %s and %s', (small, big, ...folders) => {
  const results = (['2025-09', 'legacy', 'domjudge'] as const).map((format) => exported(format, solution(small, big)));
  expect(results.map(({ paths }) => paths.find((path) => path.endsWith('s.py'))?.split('/')[1])).toEqual(folders);
  expect(results.map(({ leftOut }) => leftOut.length === 1)).toEqual(folders.map((folder) => folder === undefined));
});

test('DOMjudge is told the results of a solution outside its folders', () => {
  const { text } = exported('domjudge', solution(['AC'], ['AC', 'TLE']));
  expect(text('submissions/mixed/s.py')).toContain('\n# @EXPECTED_RESULTS@: CORRECT, TIMELIMIT\n');
});

test('in 2025-09 a wrong solution may fail in any way after its first failure, but not in a group that it passes', () => {
  const rules = exported('2025-09', solution(['AC'], ['WA'])).yaml('submissions/submissions.yaml');
  const failing = { permitted: ['AC', 'WA', 'TLE', 'RTE'], required: ['WA'], use_for_time_limit: false };
  expect(rules.wrong_answer).toEqual(failing);
  expect(rules['wrong_answer/s.py']).toMatchObject({
    'secret/1-small': { permitted: ['AC'] },
    'secret/2-big': failing,
  });
});

test.each(['2025-09', 'legacy', 'domjudge'] as const)('%s has permitted names, which sort in order', (format) => {
  const { paths, yaml } = exported(format);
  const names = paths.flatMap((path) => path.split('/')).filter((name) => name !== '.timelimit');
  expect(names.filter((name) => !/^\w[\w.-]*$/.test(name))).toEqual([]);
  const inputs = paths.filter((path) => path.endsWith('.in'));
  expect(new Set(inputs).size).toBe(104);
  expect(inputs).toEqual(inputs.toSorted());
  expect(yaml('problem.yaml')).toMatchObject({ name: 'Nim: yes', uuid: uuidOf('nim') });
});

test('a time limit of a second and a half is kept', () => {
  expect(exported('2025-09').yaml('problem.yaml').limits).toMatchObject({ time_limit: 1.5, time_resolution: 1.5 });
  expect(exported('legacy').text('.timelimit')).toBe('1.5\n');
  expect(exported('domjudge').text('domjudge-problem.ini')).toBe('timelimit = 1.5\n');
});

test('a pass-fail package has no key of scoring, and still validates by subtask', () => {
  const { yaml, paths, text } = exported('2025-09', { isScored: false });
  expect(yaml('problem.yaml').type).toBe('pass-fail');
  expect(paths.filter((path) => /score|scoring/.test(text(path)))).toEqual([]);
  expect(yaml('data/secret/2-big/test_group.yaml')).toEqual({
    input_validator_args: ['big'],
    output_validator_args: ['case_sensitive'],
  });
});

test("the uuid is that of Python's uuid5, and differs between problems", () => {
  expect(uuidOf('nim')).toBe('f6e67694-19bc-5f4c-9308-a9c79cb899f7');
  expect(uuidOf('nim2')).not.toBe(uuidOf('nim'));
});
