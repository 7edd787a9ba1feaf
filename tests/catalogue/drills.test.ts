import { expect, test } from 'vitest';
import { readCase } from '../../problem/input.js';
import { CATALOGUE } from '../../scripts/catalogue.js';
import { introduction } from '../../scripts/drill/introduction.js';
import { ownText } from '../support/files.js';
import { importGame } from '../support/games.js';

test.each(CATALOGUE)(
  '$id deals a readable position that can be won, and takes its own moves as typed',
  async ({ id }) => {
    const { jobs } = await importGame(id);
    for (const level of [1, 3, 5]) {
      const position = jobs.tutor.deal(level, 1, 0, false);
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

test.each(['treblecross', 'sticks'])('every start of the board of %s is won', async (id) => {
  const { problem, solutions } = (await importGame(id)).game;
  const outcomes = solutions.board!.starts.map((start) => solutions.reference.solve(readCase(problem, start)).outcome);
  expect(new Set(outcomes)).toEqual(new Set(['win']));
});
