import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { FORMATS, type FormatName } from '../../checker/packages/formats.js';
import { exportAs } from '../../checker/packages/export/export.js';
import { writeExport } from '../../checker/packages/export/write.js';
import { listFiles } from '../../checker/common/files.js';
import { buildContestants } from '../../checker/judging/judge/contestants.js';
import { judge } from '../../checker/judging/judge/judge.js';
import { ownFile } from '../../checker/common/own-files.js';
import { subtasksUpTo } from '../../checker/judging/package.js';
import { describeGame } from '../../scripts/games/exported.js';
import { loadGame, catalogueFiles, type OpenGame } from '../../scripts/games/load.js';
import { grundy, grundyJson } from '../support/cli.js';
import { fileWith, folderWith } from '../support/files.js';
import { sharedWorkspace } from '../support/workspace.js';

const workspace = sharedWorkspace();

/** With the first and the last two tests of `tiny`, which keeps the runs few. */
async function exportTiny(game: OpenGame, name: FormatName, ending = '') {
  const { files } = await exportAs(name, {
    async describe(wishes) {
      const { description, notes } = await describeGame(game, wishes, { subtask: 'tiny' });
      const groups = description.groups.map((group) => ({
        ...group,
        tests: group.name === 'sample' ? group.tests : group.tests.toSpliced(1, group.tests.length - 3),
      }));
      return { description: { ...description, groups }, notes };
    },
  });
  const out = join(folderWith(), `game${ending}`);
  await writeExport(out, files, { force: false, ...FORMATS[name] });
  return out;
}

const games = { treblecross: workspace.game('treblecross'), sticks: workspace.game('sticks') };
const treblecross = exportTiny(await games.treblecross, 'legacy');
const sticks = exportTiny(await games.sticks, '2025-09');

function startValidator(script: string, input: string, output?: string) {
  const feedback = folderWith();
  const path = fileWith('1.in', input);
  const running = execa(script, [path, path, `${feedback}/`], { input: output, reject: false });
  return { running, message: () => readFileSync(join(feedback, 'judgemessage.txt'), 'utf8') };
}

test.each([
  ['1\n...........\n', [], 42, ''],
  ['1\n...........\n', ['uva'], 42, ''],
  ['1\n...........\n', ['tiny'], 43, 'line 2, column 1: cells must be 3 to 10, found 11'],
  ['1\r\n...\r\n', [], 43, 'line 1'],
  ['1\nXXX\n', [], 43, 'holds XXX'],
  ['1\n...\n', ['huge'], 2, 'no subtask "huge"'],
])('the input validator, given %j and %j, exits with %i', async (input, args, exitCode, message) => {
  const result = await execa(join(await treblecross, 'input_validators/validate/run'), args, {
    input,
    reject: false,
  });
  expect(result).toMatchObject({ exitCode, stderr: expect.stringContaining(message) });
});

test('a game that asks for one best move gets an output validator, which takes any of them', async () => {
  const files = catalogueFiles('treblecross');
  const folder = folderWith({
    'index.ts': `import { problem as every } from ${JSON.stringify(files.problem)};
      export const problem = { ...every, asks: 'one-best-move' };`,
    'statement.md': 'Print one move.\r\n',
  });
  const options = { jobs: 1, signal: workspace.signal, onProgress: () => undefined };
  const game = await loadGame({ ...files, problem: join(folder, 'index.ts') }, options, () => expect.unreachable());
  const out = await exportTiny(game, 'domjudge').finally(() => game[Symbol.asyncDispose]());

  const texts = listFiles(out).map((path) => readFileSync(join(out, path), 'utf8'));
  expect(
    texts.filter((text) => [folder, ownFile('.').slice(1), '../', '\r'].some((trace) => text.includes(trace))),
  ).toEqual([]);
  const runs = ['WINNING\n4\n', 'WINNING 6', 'WINNING\n2\n', ''].map((output) =>
    startValidator(join(out, 'output_validators/validate/run'), '1\nX.......X\n', output),
  );
  expect(await Promise.all(runs.map(async ({ running }) => (await running).exitCode))).toEqual([42, 42, 43, 43]);
  expect(runs[2]!.message()).toContain('cell 2');
});

test('each format carries the figures, and a pass-fail 2025-09 package has the LaTeX that BAPCtools needs', async () => {
  const game = await games.treblecross;
  const folder = folderWith({ 'row.png': 'row', 'tree.png': 'tree' });
  const inFolder = (name: string, from: string) => {
    writeFileSync(join(folder, `${name}.ts`), `export * from ${JSON.stringify(from)};`);
    return join(folder, `${name}.ts`);
  };
  const illustrated: OpenGame = {
    ...game,
    solutions: [],
    files: {
      ...game.files,
      problem: inFolder('problem', game.files.problem),
      solutions: inFolder('solutions', game.files.solutions),
    },
    statementParts: async () => ({ ...(await game.statementParts()), prose: '![A row](row.png)' }),
    editorial: () => Promise.resolve('![A tree](tree.png)'),
  };
  const texts = async (name: FormatName, passFail = false) => {
    const { files } = await exportAs(name, {
      describe: (wishes) => describeGame(illustrated, wishes, { subtask: 'tiny', passFail }),
    });
    const shown = files.filter(({ path }) => /statement\/|^solution\/|html$/.test(path));
    return Object.fromEntries(shown.map(({ path, content }) => [path, String(content)]));
  };
  const latex = expect.stringMatching(/\\includegraphics.*\{row\.png\}/);
  const figures = {
    'statement/row.png': 'row',
    'solution/solution.en.md': '![A tree](tree.png)\n',
    'solution/tree.png': 'tree',
  };
  expect(await texts('2025-09')).toEqual({
    ...figures,
    'statement/problem.en.md': expect.stringContaining('(row.png)'),
  });
  expect(await texts('2025-09', true)).toEqual({ ...figures, 'statement/problem.en.tex': latex });
  expect(await texts('legacy')).toEqual({
    'problem_statement/problem.en.tex': latex,
    'problem_statement/row.png': 'row',
  });
  expect(await texts('domjudge')).toEqual({ 'problem.html': expect.stringContaining(`base64,${btoa('row')}"`) });
});

test('the interactive validator plays an exported solution through pipes', async () => {
  const play = async (solution: string) => {
    const { running, message } = startValidator(join(await sticks, 'output_validator/run'), '3\n1 4 5\n0\n');
    // As .cjs, whatever a package.json above the folder may say.
    const copy = fileWith('main.cjs', readFileSync(join(await sticks, 'submissions', solution)));
    const player = execa(process.execPath, [copy], { reject: false });
    running.stdout.pipe(player.stdin);
    player.stdout.pipe(running.stdin);
    const [{ exitCode }] = await Promise.all([running, player]);
    return { exitCode, message };
  };
  expect((await play('accepted/grundy.js')).exitCode).toBe(42);
  const { exitCode, message } = await play('wrong_answer/mirrors.js');
  expect(exitCode).toBe(43);
  expect(message()).toMatch(/threw away the win[^]*Transcript/);
});

test.each([
  ['\n 1 1 1\r\n\n', 42, undefined],
  ['1 1 1\n1 1 1\n', 43, 'after the end of the game'],
  ['', 43, 'stopped before the game was over'],
  ['1'.repeat(5000), 43, 'longer than'],
])('the interactive validator rules on what it hears (%#)', async (output, exitCode, reason) => {
  const { running, message } = startValidator(join(await sticks, 'output_validator/run'), '1\n1\n0\n', output);
  expect(await running).toMatchObject({ exitCode, stdout: '1\n1\n0' });
  if (reason) expect(message()).toContain(reason);
});

test('the interactive validator sends the position before Node starts, and its own first move after it', async () => {
  const script = join(await sticks, 'output_validator/run');
  const start = '1\n2\n1\n';
  const failingNode = await execa(script, [fileWith('1.in', start)], {
    env: { NODE_OPTIONS: '--nonsense' },
    reject: false,
  });
  expect(failingNode.stdout).toBe(start.trimEnd());
  expect((await startValidator(script, '2\n1 1\n1\n', '').running).stdout).toMatch(/^2\n1 1\n1\n[12] 1 1$/);
  expect(readFileSync(join(await sticks, 'data/sample/1.ans'), 'utf8')).toBe('');
});

test('a Markdown statement leaves the title and the samples to the judge', async () => {
  const text = async (path: string) => readFileSync(join(await sticks, path), 'utf8');
  expect(await text('statement/problem.en.md')).toMatch(/^Sticks lie in rows[^]*only those of `tiny`/);
  expect(await text('statement/problem.en.md')).not.toContain('```');
  expect(await text('data/sample/1.interaction')).toMatch(/^<2\n<1 3\n<0\n>2 \d \d\n/);
});

test.each([
  ['treblecross', '2025-09', 'misses-gap'],
  ['treblecross', 'legacy', 'misses-gap'],
  ['sticks', 'domjudge', 'mirrors'],
] as const)('judging %s as a %s zip accepts the reference and rejects %s', async (id, format, wrong) => {
  const problem = await workspace.problem(await exportTiny(await games[id], format, '.zip'));
  const chosen = problem.manifest.solutions.filter(({ program }) =>
    ['grundy.js', `${wrong}.js`].includes(program.name.split('/')[1]!),
  );
  const { contestants } = await buildContestants(workspace.runner, chosen, {});
  const tests = await problem.tests.list(subtasksUpTo(problem));
  const results = await judge(workspace.runner, problem, contestants, tests, { limits: problem.manifest.limits });
  expect(results.map(({ verdict, asExpected }) => [verdict, asExpected])).toEqual([
    ['AC', true],
    ['WA', true],
  ]);
  const rules = format === '2025-09' ? { countsAllOutput: true, forbidsWriting: true } : {};
  expect(problem.manifest.limits).toEqual({ ...(await workspace.problem(id)).manifest.limits, ...rules });
});

test('a handout holds the figures of the statement and the editorial', async () => {
  const cwd = folderWith();
  await grundy(['new', 'mine'], { cwd });
  for (const name of ['statement', 'editorial']) {
    writeFileSync(join(cwd, 'mine', `${name}.md`), `![A figure](${name}.png)\n`);
    writeFileSync(join(cwd, 'mine', `${name}.png`), name);
  }
  await grundy(['handout', './mine', '--out', '.', '--time-limit', '0.01'], { cwd });
  expect(readFileSync(join(cwd, 'mine.html'), 'utf8')).toContain(`base64,${btoa('statement')}"`);
  expect(readFileSync(join(cwd, 'mine-editorial.html'), 'utf8')).toContain(`base64,${btoa('editorial')}"`);
});

test('the command writes the same bytes anywhere, says when Node is needed, and refuses to export an export', async () => {
  const [here, there] = [folderWith(), folderWith()];
  const args = ['export', 'sticks', '--format', '2025-09', '--subtask', 'tiny', '--out', 'sticks.zip'];
  const [report] = await Promise.all([
    grundyJson(args, { cwd: here }),
    grundy(args, { cwd: there, env: { TZ: 'Asia/Tokyo' } }),
  ]);
  expect(report).toMatchObject({ exitCode: 0, needsNode: true, leftOut: [{ solution: 'never-flushes' }] });
  expect(readFileSync(join(here, 'sticks.zip')).equals(readFileSync(join(there, 'sticks.zip')))).toBe(true);
  const again = await grundy(['export', 'sticks.zip', '--format', 'legacy', '--out', 'other'], { cwd: here });
  expect(again).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('as a legacy package') });
});
