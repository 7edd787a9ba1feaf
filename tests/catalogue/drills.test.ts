import { expect, test } from 'vitest';
import { readCase } from '../../problem/input.js';
import { CATALOGUE } from '../../scripts/catalogue.js';
import { introduction } from '../../scripts/drill/introduction.js';
import { pickVictim } from '../../scripts/drill/victim.js';
import { ownText } from '../support/files.js';
import { importGame } from '../support/games.js';

test.each(CATALOGUE)(
  '$id deals a readable position that can be won, and takes its own moves as typed',
  async ({ id }) => {
    const { jobs } = await importGame(id);
    for (const level of [1, 3, 5]) {
      const position = jobs.tutor.deal(level, 1, 0, 'win');
      const { outcome, picture } = jobs.tutor.view(position);
      expect(outcome).not.toBe('loss');
      expect(picture.length).toBeLessThan(1200);
      expect(jobs.tutor.tryMove(position, jobs.tutor.opponentTurn(position, 1, 0).written)).toMatchObject({
        isBest: true,
      });
      expect(jobs.tutor.tryMove(position, '?? !!')).toBeTypeOf('string');
    }
  },
);

test.each(CATALOGUE)("$id is introduced in plain text, without the contest's formats", async ({ id }) => {
  const { jobs } = await importGame(id);
  const shown = introduction(ownText(`problem/${id}/statement.md`), jobs.describer.describe(), false);
  expect(shown).toMatch(/To\smove,\stype/);
  expect(shown).not.toMatch(/[`$#]|\*\*|^_|first line|LOSING|Flush/m);
});

/** The solution that `--hack` picks on a machine that cannot build files with these endings. */
async function victimOf(id: string, seed: number, lacking = /^$/) {
  const description = (await importGame(id)).jobs.describer.describe();
  const solutions = description.bundled.map((solution) => ({
    ...solution,
    program: { name: solution.name, path: solution.file },
  }));
  const subtasks = description.subtasks.map((subtask) => ({ ...subtask, includes: [] }));
  const lacks = ({ path }: { path: string }) => Promise.resolve(lacking.test(path) ? 'a compiler' : undefined);
  return pickVictim({ id, subtasks, solutions }, description.bundled, { lacks }, seed);
}

test.each(CATALOGUE.filter(({ difficulty }) => difficulty <= 2))(
  '$id has whole programs to hack, which fail on a tiny input',
  async ({ id }) => {
    for (const seed of [1, 2, 3, 4])
      expect(await victimOf(id, seed)).toMatchObject({ subtask: 'tiny', file: expect.stringMatching(/\.(cpp|py)$/) });
  },
);

test('a program to hack is one that the machine can build', async () => {
  for (const seed of [1, 2, 3, 4, 5, 6]) expect((await victimOf('nim', seed, /\.cpp$/)).file).toMatch(/\.py$/);
  expect(await victimOf('nim', 1, /\.(cpp|py)$/)).toMatchObject({ isWhole: false });
  await expect(victimOf('nim', 1, /./)).rejects.toThrow('to hack a solution of nim, install a compiler');
});

test.each(['treblecross', 'sticks'])('every start of the board of %s is won', async (id) => {
  const { problem, solutions } = (await importGame(id)).game;
  const outcomes = solutions.board!.starts.map((start) => solutions.reference.solve(readCase(problem, start)).outcome);
  expect(new Set(outcomes)).toEqual(new Set(['win']));
});
