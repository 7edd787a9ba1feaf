/** The JSON fields that docs/commands.md promised in 0.1.0, with their types. Later versions may only add. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../scripts/catalogue.js';
import { command as audit } from '../../scripts/commands/audit.js';
import { doubling, sh, twiceWith } from '../checker/packages/icpc/packages.js';
import { grundyJson } from '../support/cli.js';
import { fileWith, folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';
import { IS_SWEEP } from '../support/sweep.js';
import { sharedWorkspace } from '../support/workspace.js';

const [text, number, flag, list, object] = [String, Number, Boolean, Array, Object].map((type) => expect.any(type));
const having = (fields: object) => expect.objectContaining(fields);
/** A list in which at least one item has these fields. */
const some = (fields: object) => expect.arrayContaining([having(fields)]);
const texts = expect.arrayContaining([text]);
const usage = { cpuMs: number, wallMs: number, memoryKiB: number };
const limits = { timeSeconds: number, memoryMiB: number, outputMiB: number };
const sandbox = { used: false, reason: text };
/** CPU time and memory are measured only where there is a C compiler. */
const measuredTest = testWith('gcc');

const run = (...args: string[]) => grundyJson([...args, '--no-sandbox']);
const newPath = () => join(folderWith(), 'made');
const position = () => fileWith('one.in', '1\nNORMAL 2 3 5\n');
const alwaysLosing = () => fileWith('losing.sh', sh('read n; while read line; do echo LOSING; done'));

test('list', async () => {
  expect(await grundyJson(['list'])).toMatchObject({
    problems: some({ id: text, title: text, topic: text, difficulty: number }),
  });
});

test('show', async () => {
  expect(await grundyJson(['show', 'nim'])).toMatchObject({
    id: text,
    title: text,
    markdown: text,
    timeLimitSeconds: number,
    memoryLimitMiB: number,
    subtasks: some({ name: text, points: number }),
    standardSubtask: text,
    families: texts,
    solutions: some({ name: text, summary: text, role: text, expected: object }),
  });
});

test('solve', async () => {
  expect(await grundyJson(['solve', 'nim', position(), '--explain'])).toMatchObject({
    output: text,
    cases: some({ answer: text, working: texts }),
  });
});

test('generate', async () => {
  expect(await grundyJson(['generate', 'nim', '--subtask', 'tiny', '--out', newPath()])).toMatchObject({
    folder: text,
    tests: some({ name: text }),
  });
  expect(await grundyJson(['generate', 'nim', '--family', 'random', '--size', '3'])).toMatchObject({ input: text });
});

test('validate', async () => {
  const invalid = fileWith('invalid.in', 'one\n');
  const untidy = fileWith('untidy.in', '1\r\nNORMAL 1 3\r\n');
  expect(await grundyJson(['validate', 'nim', untidy, invalid, '--fix'])).toMatchObject({
    files: [
      { path: text, valid: flag, message: text, subtasks: texts, fixed: true },
      { valid: false, line: number, column: number, fixable: false },
    ],
  });
});

test('check', async () => {
  expect(await grundyJson(['check', 'nim', position(), fileWith('one.out', 'LOSING\n')])).toMatchObject({
    verdict: 'WA',
    message: text,
  });
});

measuredTest('judge', async () => {
  const problem = twiceWith({ 'submissions/wrong_answer/odd.sh': doubling('3) echo 7;;') });
  expect(await run('judge', problem, '--time-limit', '5', '--keep', newPath())).toMatchObject({
    problem: text,
    limits,
    measured: true,
    kept: texts,
    skipped: list,
    sandbox,
    results: some({
      solution: text,
      verdict: 'WA',
      message: text,
      score: number,
      asExpected: flag,
      subtasks: some({ name: text, verdict: text, score: number, expected: texts, ...usage }),
      tests: some({ name: text, subtask: text, verdict: text, message: text, stderr: text, ...usage }),
    }),
  });
});

test('judge, where a compiler is missing', async () => {
  const problem = twiceWith({ 'submissions/accepted/other.rs': '' });
  const args = ['judge', problem, '--time-limit', '5', '--no-sandbox'];
  expect(await grundyJson(args, { env: { PATH: folderWith() } })).toMatchObject({
    skipped: some({ solution: text, needs: 'rustc' }),
    measured: false,
    results: some({ tests: some({ cpuMs: null, wallMs: number, memoryKiB: null }) }),
  });
});

measuredTest('gap', async () => {
  expect(await run('gap', 'nim', alwaysLosing(), '--max-size', '3')).toMatchObject({
    problem: text,
    family: text,
    unit: text,
    ceiling: number,
    timeLimitSeconds: number,
    measured: true,
    skipped: list,
    sandbox,
    results: some({
      solution: text,
      largestSize: number,
      atLeast: flag,
      verdict: text,
      message: text,
      isFaulty: flag,
      points: some({ size: number, verdict: text, ...usage }),
    }),
  });
});

test('stress', async () => {
  const stress = (solution: string) => run('stress', 'nim', solution, '--subtask', 'tiny', '--out', newPath());
  expect(await stress(alwaysLosing())).toMatchObject({
    runs: number,
    cases: number,
    bytes: number,
    seconds: number,
    seed: number,
    subtask: text,
    covered: text,
    sandbox,
    counterexample: {
      input: text,
      expected: text,
      actual: text,
      verdict: 'WA',
      explanation: text,
      working: texts,
      flaky: false,
      shrinkage: text,
      batch: number,
      inputPath: text,
      answerPath: text,
      replay: text,
    },
  });
  expect(await stress(fileWith('broken.js', 'not a program'))).toMatchObject({
    counterexample: null,
    compileError: text,
  });
});

describe('audit', () => {
  const workspace = sharedWorkspace(1, { sandbox: false });
  const finding = { kind: text, severity: text, message: text };
  const report = { problem: text, subtasks: texts, testCount: number, findings: list, kills: list, junk: list };

  test('of one problem', async () => {
    const tests = folderWith({ 'lost.in': '1\nMISERE 2 3 3\n' });
    expect(await run('audit', 'nim', '--subtask', 'tiny', '--tests', tests, '--fix', '--mutants', '1')).toMatchObject({
      ...report,
      limits,
      findings: some({ ...finding, input: text, mended: true }),
      suggestedTimeLimitSeconds: number,
      added: texts,
      kills: some({ solution: text, killedBy: some({ test: text, verdict: text }), testsRun: number }),
      junk: some({ name: text, verdict: text, message: text }),
      mutants: { of: texts, tried: number, killed: number, provedWrong: number, noDifferenceFound: number },
      sandbox,
    });
  });

  test.runIf(IS_SWEEP)('--all', async () => {
    // The whole catalogue takes minutes, so for this one call it holds only Nim.
    const entries = CATALOGUE as object[];
    const whole = entries.splice(0, Infinity, { id: 'nim' });
    try {
      // Nothing passes under this limit, so there are findings.
      const { json } = await audit.run({ all: true, mutants: 0, timeLimit: 0.001, sandbox: false }, workspace);
      expect(json).toMatchObject({ findings: some({ problem: text, ...finding }), problems: [report] });
    } finally {
      entries.splice(0, Infinity, ...whole);
    }
  });
});

test('export', async () => {
  expect(
    await grundyJson(['export', 'sticks', '--subtask', 'tiny', '--format', '2025-09', '--out', newPath()]),
  ).toMatchObject({
    problem: text,
    format: '2025-09',
    path: text,
    tests: number,
    solutions: number,
    needsNode: flag,
    leftOut: some({ solution: text, reason: text }),
    notes: list,
    files: texts,
  });
});

test('new and handout', async () => {
  expect(await grundyJson(['new', newPath()])).toMatchObject({ folder: text, files: texts });
  expect(await run('handout', 'nim', '--time-limit', '0.01', '--out', newPath())).toMatchObject({
    folder: text,
    files: texts,
  });
});

test('camp', async () => {
  const students = folderWith({ 'ann/nim.js': 'not a program', 'ann/notes.txt': '' });
  expect(await run('camp', students, '--subtask', 'tiny', '--out', newPath())).toMatchObject({
    problems: some({ id: text, title: text, maxScore: number }),
    unmatched: some({ path: text, student: text, reason: text }),
    judged: 1,
    unchanged: 0,
    sandbox,
    students: some({
      name: text,
      rank: number,
      score: number,
      page: text,
      problems: some({ id: text, file: text, verdict: text, score: number, message: text, subtasks: list }),
    }),
  });
});

test('a refusal', async () => {
  expect(await grundyJson(['show', 'no-such-game'])).toMatchObject({ exitCode: 2, error: text });
});
