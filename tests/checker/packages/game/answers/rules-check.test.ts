import { expect, test } from 'vitest';
import { jobsOf } from '../../../../../checker/packages/game/jobs/jobs.js';
import { importGame } from '../../../../support/games.js';

const { game } = await importGame<{ heaps: bigint[] }>('nim');
const { reference } = game.solutions;
const withReference = (solve) =>
  jobsOf({ ...game, solutions: { ...game.solutions, reference: { ...reference, solve } } });
const BLAME = /the reference answers .*, but a search from the rules gives/;

test('a reference that calls a won position lost is blamed wherever a small case is answered', () => {
  const solve = (position) =>
    position.heaps.join() === '0,1' ? { outcome: 'loss', moves: [] } : reference.solve(position);
  const { input } = jobsOf(game).caseMaker.batch('tiny', 1, 0).data;
  expect(() => withReference(solve).caseMaker.batch('tiny', 1, 0)).toThrow(BLAME);
  expect(() => withReference(solve).examiner.answer(input)).toThrow(BLAME);
  expect(() => withReference(solve).testMaker.plan(1, 'tiny')).toThrow(BLAME);
});

test('so is a reference that knows the winner, but plays a losing move', () => {
  const solve = (position) => {
    const { outcome, moves } = reference.solve(position);
    return { outcome, moves: moves.length > 0 ? [...game.problem.rules.moves(position)].slice(0, 1) : [] };
  };
  expect(() => withReference(solve).caseMaker.batch('tiny', 1, 2)).toThrow(BLAME);
});
