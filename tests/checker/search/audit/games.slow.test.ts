import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../../../checker/search/audit/audit.js';
import { reaches } from '../../../../checker/search/audit/bounds.js';
import { folderData } from '../../../../checker/search/audit/data.js';
import { buildMutants } from '../../../../checker/search/audit/mutant-builds.js';
import type { Built } from '../../../../checker/search/audit/runs.js';
import { buildContestants } from '../../../../checker/judging/judge/contestants.js';
import type { Package } from '../../../../checker/judging/package.js';
import { generators } from '../../../../generators/treblecross/index.js';
import { Random } from '../../../../problem/random.js';
import { problem as treblecross } from '../../../../problem/treblecross/index.js';
import { findSolution } from '../../../../scripts/commands/common/pick-solutions.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { goodInC } from '../../../support/good.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const workspace = sharedWorkspace();

async function gameWith(id: string, ...names: string[]): Promise<Package> {
  const problem = await workspace.problem(id);
  const solutions = problem.manifest.solutions.filter(({ program }) => names.includes(program.name));
  return { ...problem, manifest: { ...problem.manifest, solutions } };
}

const fileOf = (boards: string[]) => `${boards.length}\n${boards.join('\n')}\n`;

/** Half of short boards, half of crowded ones with 200 cells: every stated bound is reached. */
function weakTests() {
  const random = new Random(1);
  const board = (size: number) => generators.families.dense!(random, size, treblecross.subtasks[1]!);
  const file = (index: number) => fileOf(Array.from({ length: 99 }, () => board(index < 25 ? random.int(3, 9) : 200)));
  return folderWith(Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`${index}.in`, file(index)])));
}

testWith('gcc', 'g++')('fifty weak tests are found out, and after --fix a second audit is clean', async () => {
  const problem = await gameWith('treblecross', 'backtracking-cpp', 'table-ends-at-199');
  const folder = weakTests();
  const accepted = [{ program: { name: 'good.c', path: fileWith('good.c', goodInC()) } }];
  const options = { limits: { ...problem.manifest.limits, timeSeconds: 0.2 }, folder, accepted, mutants: 3 };

  const first = await audit(workspace.runner, problem, { ...options, fix: true });
  const mended = first.findings.filter((one) => one.mended).map(({ kind, message }) => `${kind}: ${message}`);
  expect(first.subtasks).toEqual(['tiny', 'uva']);
  expect(mended).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^naive-passes: backtracking-cpp passes uva.* fails from \d\d cells/),
      expect.stringMatching(/^wrong-solution-passes: table-ends-at-199/),
      expect.stringMatching(/^unbalanced: .* decided in one move/),
    ]),
  );
  expect(mended.join()).not.toContain('bound-not-reached');
  expect(first.additions.length).toBeLessThan(10);

  for (const { name, load } of first.additions) {
    writeFileSync(join(folder, `${name}.in`), load().input, { flag: 'wx' });
    writeFileSync(join(folder, `${name}.ans`), load().answer, { flag: 'wx' });
  }
  const second = await audit(workspace.runner, problem, options);
  expect(second.findings.filter(({ kind }) => kind !== 'thin-margin' && kind !== 'not-checked')).toEqual([]);
});

test('faults of the files, bounds, balance and constant answers are each reported, errors first', async () => {
  const problem = await gameWith('treblecross');
  const lost = fileOf(Array<string>(6).fill('......'));
  const folder = folderWith({ 'a.in': lost, 'a.ans': 'WINNING\n1\n', 'b.in': lost, 'c.in': '1\nXXX\n' });
  const { findings } = await audit(workspace.runner, problem, { limits: problem.manifest.limits, folder, mutants: 0 });
  expect(
    findings.filter(({ severity }) => severity !== 'note').map(({ kind, message }) => `${kind}: ${message}`),
  ).toEqual(
    [
      /^wrong-answer-file: .*a\.ans/,
      /^invalid-input: .*c\.in.*XXX/,
      /^wrong-solution-passes: .*always LOSING/,
      /^duplicate: a and b/,
      /^bound-not-reached: No test of uva has .* above 6; the statement allows 99/,
      /^bound-not-reached: No test has .* above 6 in uva \(the statement allows 200\) or below 6 \(it allows 3\)/,
      /^unbalanced: .*12 of the 12 boards are lost/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each(['treblecross', 'sticks', 'scoring-nim'])(
  'the checker of %s rejects each kind of junk for its own reason',
  async (id) => {
    const problem = await gameWith(id);
    const options = { limits: problem.manifest.limits, subtask: 'tiny', mutants: 0 };
    const { junk, findings } = await audit(workspace.runner, problem, options);
    expect(junk.map(({ name, verdict }) => `${name}: ${verdict}`)).toEqual(
      ['empty output', 'random bytes', 'extra tokens', 'an illegal move', 'a legal losing move'].map(
        (name) => `${name}: WA`,
      ),
    );
    expect(new Set(junk.map(({ message }) => message)).size).toBe(5);
    expect(junk[3]!.message).toContain('not legal');
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  },
);

test('Windows line ends are reported, even for a package that would clean them when it judges', async () => {
  const own = await gameWith('treblecross');
  const problem = { ...own, manifest: { ...own.manifest, cleansTestFiles: true } };
  const { findings } = await folderData(workspace.runner, problem, folderWith({ 'a.in': '1\r\n.....\r\n' }));
  expect(findings).toMatchObject([{ kind: 'invalid-input', message: expect.stringContaining('CRLF') }]);
});

test('a small bound must be met exactly, a large one or a total within 5%', () => {
  const bound = (max: bigint, isTotal = false) => ({ label: 'cells', max, isTotal });
  expect([199n, 200n].map((amount) => reaches(bound(200n), 'most', amount))).toEqual([false, true]);
  expect([189n, 190n].map((amount) => reaches(bound(200n, true), 'most', amount))).toEqual([false, true]);
  expect([18_999n, 19_000n].map((amount) => reaches(bound(20_000n), 'most', amount))).toEqual([false, true]);
});

test('a bundled solver module may be named as the accepted solution, and is mutated', async () => {
  const problem = await gameWith('nim', 'grundy');
  const options = { limits: problem.manifest.limits, subtask: 'tiny', seconds: 0, mutants: 2 };
  const { mutants } = await audit(workspace.runner, problem, {
    ...options,
    accepted: [findSolution(problem, 'grundy')],
  });
  expect(mutants).toMatchObject({ of: ['grundy'], tried: 2 });
});

test("a solver module is mutated in a copy, which still finds the module's imports", async () => {
  const { solutions } = (await gameWith('treblecross', 'grundy')).manifest;
  const [original] = (await buildContestants(workspace.runner, solutions)).contestants as Built[];
  const mutants = await buildMutants(workspace.runner, [original!], 3);
  const code = [original!, ...mutants].map(({ build }) =>
    readFileSync(join(build.folder, 'main.cjs'), 'utf8').replace(/^\/\/.*/gm, ''),
  );
  expect(new Set(code).size).toBe(4);
});
