import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMATS, type FormatName } from '../../../../checker/packages/formats.js';
import { exportAs } from '../../../../checker/packages/export/export.js';
import { writeExport } from '../../../../checker/packages/export/write.js';
import { folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeOwn } from '../icpc/packages.js';
import { CHECKER, code, group, polygonWith, solution, tagged, type Parts } from './packages.js';

const workspace = sharedWorkspace();

async function judged(place: string, field: 'score' | 'verdict') {
  const results = Object.entries(await judgeOwn(workspace, await workspace.problem(place)));
  return Object.fromEntries(results.map(([name, result]) => [name.replace(/.*\/|\.py/g, ''), result[field]]));
}

async function exported(place: string, format: FormatName, options = {}) {
  const { files, notes } = await exportAs(format, await workspace.presented(place), options);
  const out = join(folderWith(), 'twice');
  await writeExport(out, files, { force: false, ...FORMATS[format] });
  return { out, notes };
}

const withChecker = (checker: string, parts: Parts) =>
  polygonWith({
    assets: code('checker', 'files/check.py'),
    solutions: tagged({ 'near.py': 'wrong-answer' }),
    files: { 'files/check.py': checker, 'solutions/near.py': solution(1) },
    ...parts,
  });
/** Nothing in its text shows that it gives 5 points for a wrong output. */
const GIVES_FIVE = CHECKER.replace("'wrong answer expected', *wanted", "'stniop'[::-1], 5").replace(
  'exit(1)',
  'exit(3 + 4)',
);
const UNEVEN = { tests: ['points="12.5"', 'points="87.5"'] };

test.each([
  ['each-test', 15],
  ['complete-group', 5],
])("in a group with the policy %s, the checker's exit gives the points", async (policy, near) => {
  const tests = ['points="10" group="a"', 'points="10" group="a"'];
  const place = withChecker(GIVES_FIVE, { tests, groups: group('a', policy) });
  expect(await judged(place, 'score')).toEqual({ main: 20, near });
});

test('an export as 2025-09 has whole points, and still gives partial ones', async () => {
  const { out } = await exported(withChecker(GIVES_FIVE, UNEVEN), '2025-09');
  expect(await judged(out, 'score')).toEqual({ main: 1000, near: 925 });
});

test('in a pass-fail export only full marks pass', async () => {
  const place = withChecker(GIVES_FIVE.replace('3 + 4', '7'), UNEVEN);
  for (const format of ['domjudge', '2025-09'] as const)
    expect(await judged((await exported(place, format, { passFail: true })).out, 'verdict')).toEqual({
      main: 'AC',
      near: 'WA',
    });
  await expect(exported(place, 'legacy')).rejects.toThrow('its output validator gives scores');
});

test('a legacy export keeps the points of a plain checker, and says what it has guessed', async () => {
  const { out, notes } = await exported(withChecker(CHECKER, UNEVEN), 'legacy');
  expect(await judged(out, 'score')).toEqual({ main: 100, near: 87.5 });
  expect(notes.join()).toContain('seems to give no partial points');
});

const withInteractor = (last: string, solutions: Record<string, string>) =>
  polygonWith({
    tests: [''],
    assets: code('interactor', 'files/talk.py'),
    solutions: tagged(Object.fromEntries(Object.keys(solutions).map((name) => [`${name}.py`, 'rejected']))),
    files: {
      'files/talk.py': `import sys\nprint(1, flush=True)\nsaid = int(input())\n${last}\n`,
      ...Object.fromEntries(Object.entries(solutions).map(([name, text]) => [`solutions/${name}.py`, text])),
    },
  });

test("an interactor's crash is the solution's fault only if the solution's lines caused it", async () => {
  const solutions = { quiet: 'pass', word: 'input()\nprint("two")', crash: 'exit(3)', zero: 'input()\nprint(0)' };
  expect(await judged(withInteractor('1 / said', solutions), 'verdict')).toEqual({
    ...{ main: 'AC', quiet: 'WA', word: 'WA', crash: 'RE', zero: 'JE' },
  });
});

test("an interactor's points do not pass a test that has no number of points", async () => {
  const place = withInteractor('print("points 0.5", file=sys.stderr)\nsys.exit(7)', {});
  expect(await judged(place, 'verdict')).toEqual({ main: 'JE' });
});
