/** The folder 0.1.0 was written by that release, as a user's would be. Never edit it: a later release adds a folder of its own. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

const stored = (name: string) => ownFile(`tests/released/0.1.0/${name}`);

test.each([
  ['take-away', 'new'],
  ['kayles', 'new --octal 0.77'],
])('the game %s, made by `%s`, is still shown and judged', async (id) => {
  const [shown, judged] = await Promise.all([
    grundy(['show', stored(id)]),
    grundyJson(['judge', stored(id), 'grundy', 'any-move', '--subtask', 'tiny']),
  ]);
  expect(shown).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('WINNING') });
  expect(judged).toMatchObject({ problem: id, results: [{ verdict: 'AC' }, { verdict: 'WA' }] });
});

function storedCamp() {
  const cwd = folderWith();
  cpSync(stored('camp'), cwd, { recursive: true });
  const camp = () => grundyJson(['camp', 'class', '--out', 'results', '--subtask', 'tiny', '--no-sandbox'], { cwd });
  return { cwd, camp };
}

testWith('python3')("a camp's results still open, and none is deleted", async () => {
  const { cwd, camp } = storedCamp();
  const first = await camp();
  // AC and WA are reused. RE and CE may have been the machine's fault, so they are judged again, once.
  expect(first).toMatchObject({ exitCode: 0, judged: 2, unchanged: 2 });
  expect(first.students.map(({ problems }) => problems[0].isFresh)).toEqual([false, false, true, true]);
  expect(await camp()).toMatchObject({ exitCode: 0, judged: 0, unchanged: 4 });
  expect(first.students.map(({ name, score, page, problems }) => [name, score, page, problems[0].verdict])).toEqual([
    ['ada', 30, 'students/ada.html', 'AC'],
    ['ben', 0, 'students/ben.html', 'WA'],
    ['cleo', 0, 'students/cleo.html', 'RE'],
    ['dev', 0, 'students/dev.html', 'CE'],
  ]);
  expect(first.students[1].problems[0]).toMatchObject({
    subtasks: [{ name: 'tiny', verdict: 'WA', score: 0 }],
    counterexample: {
      verdict: 'WA',
      input: '1\nNORMAL 1 1\n',
      expected: 'WINNING 0\n',
      actual: 'LOSING\n',
      explanation: expect.any(String),
      working: expect.any(Array),
      flaky: false,
      shrinkage: 'shrunk',
    },
  });

  const names = readdirSync(stored('camp/results/.results'));
  const contentsIn = (camp: string) => names.map((name) => readFileSync(join(camp, 'results/.results', name), 'utf8'));
  expect(names).toHaveLength(4);
  expect(contentsIn(cwd)).toEqual(contentsIn(stored('camp')));
});

testWith('python3')(
  'an abridged counterexample is shrunk afresh, and a timeout in any subtask is judged again',
  async () => {
    const { cwd, camp } = storedCamp();
    for (const name of readdirSync(join(cwd, 'results/.results'))) {
      const path = join(cwd, 'results/.results', name);
      const file = JSON.parse(readFileSync(path, 'utf8'));
      if (file.result.verdict === 'WA') file.result.counterexample.input = '20\nNORMAL 2 … 3 5\n';
      if (file.result.verdict === 'AC') file.result.subtasks.push({ name: 'full', verdict: 'TLE', score: 0 });
      writeFileSync(path, JSON.stringify(file));
    }
    const [ada, ben] = (await camp()).students.map(({ problems }) => problems[0]);
    expect(ada).toMatchObject({ isFresh: true, subtasks: [{ verdict: 'AC' }] });
    expect(ben).toMatchObject({ isFresh: false, counterexample: { input: '1\nNORMAL 1 1\n', abridged: [] } });
  },
);
