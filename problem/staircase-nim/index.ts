import { drawHeaps } from '../heaps.js';
import { listedMoves } from '../listed-moves.js';
import type { Problem } from '../problem.js';
import { fromShape } from '../shape/games/game-input.js';
import { counted } from '../text.js';
import shape from './input.shape';

export interface Staircase {
  readonly n: number;
  readonly a: readonly number[];
}

export type Shift = readonly [step: number, coins: number];

export const input = fromShape<Staircase>(shape, {
  noun: 'staircase',
  size: 'a',
  labels: { n: 'steps', a: 'coins on a step' },
  show: ({ a }) => a.join(' '),
  draw: ({ a }) => drawHeaps(a, 'step', 'coins'),
});

export const problem: Problem<Staircase, Shift> = {
  id: 'staircase-nim',
  title: 'Staircase Nim',
  ...input,
  ...listedMoves<Staircase, Shift>({
    *moves({ a }) {
      for (const [place, most] of a.entries()) for (let coins = most; coins > 0; coins--) yield [place + 1, coins];
    },
    play: ({ n, a }, [step, coins]) => ({
      n,
      a: a.map((own, place) => own + (place === step - 1 ? -coins : place === step - 2 ? coins : 0)),
    }),
    key: ({ a }) => a.join(),
    name: ([step, coins]) => `moving ${counted(coins, 'coin')} down from step ${step}`,
    inWords: ([step, coins]) => `moves ${counted(coins, 'coin')} down from step ${step}`,
    ending: 'removes the last coin',
  }),
  asks: 'winner',
  words: { win: 'First', loss: 'Second' },
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
  legend: 'To move, type a step and then a number of coins.',
  samples: [
    {
      input: '3\n1\n2\n2\n0 2\n3\n1 2 1\n',
      note: 'On the first staircase, take both coins away. On the second, the first player moves coins down to step 1, and the second player always takes them away.',
    },
  ],
};
