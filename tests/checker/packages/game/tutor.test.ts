import { expect, test } from 'vitest';
import { importGame } from '../../../support/games.js';

const { tutor } = (await importGame('treblecross')).jobs;

test.each(['...\nX..', '2\n...\nX..'])('%j is an input of two boards', (typed) => {
  expect(tutor.inputFrom(typed)).toEqual({ input: '2\n...\nX..\n' });
});

test.each(['...\n.?.', '2\n...\n.?.'])('the fault in %j is that of its second board', (typed) => {
  expect(tutor.inputFrom(typed)).toEqual(tutor.inputFrom('.?.'));
  expect(tutor.inputFrom(typed)).toEqual({ fault: expect.stringContaining('"?"') });
});

test('the move that is shown as an example does not win, even if the first move does', async () => {
  const { tutor } = (await importGame('staircase-nim')).jobs;
  const position = { n: 1, a: [3] };
  expect(tutor.tryMove(position, '1 3')).toMatchObject({ isBest: true });
  expect(tutor.tryMove(position, tutor.view(position).example!)).toMatchObject({ isBest: false });
});
