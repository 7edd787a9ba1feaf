import { expect, test } from 'vitest';
import { Explainer } from '../../checker/packages/game/answers/explainer.js';
import { firstMoves, isOver, outcomeOfMove } from '../../problem/rules.js';
import { capitalise } from '../../problem/text.js';
import { importGame } from '../support/games.js';
import { range } from '../support/explore.js';
import { IS_SWEEP, SWEPT_GAMES } from '../support/sweep.js';

const SEEDS = IS_SWEEP ? 6 : 1;
/** A game of Multiplicative Nim can last for thousands. */
const MOST_TURNS = 12;

/** The Grundy value that a text ends its sum with, if it has one. */
const valueIn = (text: string) => /\bvalues? (?:[\d ^…]+= )?(\d+)(?![\d ]*\^)/.exec(text)?.[1];

test.each(SWEPT_GAMES)('the hints of $id lead to a best move at every turn', async ({ id }) => {
  const { game, jobs } = await importGame(id);
  const { rules } = game.problem;
  const explainer = new Explainer(game);
  for (const [level, seed] of [1, 2, 3].flatMap((level) => range(1, SEEDS).map((seed) => [level, seed]))) {
    let position = jobs.tutor.deal(level, seed, 0, 'win');
    for (
      let turn = 0;
      turn < MOST_TURNS && !isOver(rules, position) && explainer.outcome(position) !== 'draw';
      turn++
    ) {
      const { outcome, working } = jobs.tutor.view(position);
      const [best] = explainer.solve(position).moves;
      const hints = working.join(' ');
      expect(working.at(-1)).toContain(capitalise(explainer.name(position, best)));
      expect(outcomeOfMove(rules, position, best, explainer.outcome(rules.play(position, best))), hints).toBe(outcome);

      // A hint that gives a value tells the student to leave the value 0, unless it says otherwise.
      if (valueIn(working.slice(0, -1).join(' ')) !== undefined && !hints.includes('A move can change which XOR')) {
        const valueAfter = (move) => {
          const next = rules.play(position, move);
          const reason = explainer.whyOutcome(next);
          return isOver(rules, next) || /no free cell/.test(reason) ? '0' : valueIn(reason);
        };
        expect(valueAfter(best), hints).toBe('0');
        for (const move of firstMoves(rules, position, 40).filter((one) => valueAfter(one) === '0'))
          expect(explainer.worth(position, move), hints).toBe('win');
      }
      position = rules.play(position, best);
      if (!isOver(rules, position)) position = jobs.tutor.opponentTurn(position, seed, 0).after;
    }
  }
});

test('misère Nim with one large heap is not explained by the XOR, whose move loses', async () => {
  const { tutor } = (await importGame('nim')).jobs;
  const { working } = tutor.view({ play: 'MISERE', heaps: [1n, 12n] });
  expect(working[0]).toMatch(/one heap of 12 and 1 single stone, so a move can leave only single stones, an odd/);
  expect(working.at(-1)).toMatch(/^The move 1 0 wins/);
});

test('the first two levels of Nim are normal play, and later ones have both kinds', async () => {
  const { tutor } = (await importGame('nim')).jobs;
  const playsAt = (level: number) =>
    new Set(range(1, 6).map((seed) => (tutor.deal(level, seed, 0, seed % 3 ? 'win' : 'loss') as never)['play']));
  expect([1, 2, 3].map(playsAt)).toEqual([new Set(['NORMAL']), new Set(['NORMAL']), new Set(['NORMAL', 'MISERE'])]);
});
